import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { api, must, type Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Dialog, Field, Form } from '../../common/parts.js';
import { numberedName } from '../../common/pupil-name.js';
import { ConfirmButton } from '../confirm-button.js';
import { LIVE } from '../queries.js';
import { QueryError } from '../query-error.js';
import { makeCards } from './cards.js';
import { ErasePupil } from './erase-pupil.js';
import { readEnrolments, removeMember } from './members.js';
import { useRenameCheck } from './similar-name.js';

interface Props {
  classId: string;
  member: Schemas['Member'];
  onClose: () => void;
}

export function PupilDialog({ classId, member, onClose }: Props): JSX.Element {
  const { playerId, belongs, madeByClass } = member;
  const params = { path: { id: classId, playerId } };
  // Only what was typed is sent, so that a colleague's change to the other field stands.
  const [typed, setTyped] = useDraft<{ name?: string; reference?: string }>(`pupil-${classId}-${playerId}`, {});
  function close(): void {
    setTyped({});
    onClose();
  }
  const renameCheck = useRenameCheck(classId, member);
  const save = useAction(async () => {
    if (!(await renameCheck.allows(typed))) return;
    await must(api.PATCH('/v1/classes/{id}/members/{playerId}', { params, body: typed })).then(close);
  });
  const input = (field: keyof typeof typed): JSX.Element => (
    <input
      name={field}
      value={typed[field] ?? member[field] ?? ''}
      required={field === 'name'}
      autocomplete="off"
      onInput={({ currentTarget }) => setTyped({ ...typed, [field]: currentTarget.value })}
    />
  );
  return (
    <Dialog title={numberedName(member)} onClose={close}>
      <Form action={save} submit={t('teach.pupils.save')}>
        <Field label={t('teach.pupils.name')}>{input('name')}</Field>
        <Field label={t('teach.pupils.reference')}>{input('reference')}</Field>
      </Form>
      {renameCheck.question}
      <div class="row spread">
        <p>{t('teach.pupils.in-public', { name: member.publicName })}</p>
        <ConfirmButton
          kind="nickname-pupil"
          act={() => must(api.POST('/v1/classes/{id}/members/{playerId}/nickname', { params }))}
        />
      </div>
      {!member.cardOpensClass && (
        <div class="row spread">
          <p>{t('teach.pupils.card-closed.about')}</p>
          <ConfirmButton
            kind="accept-card"
            act={() =>
              must(api.PATCH('/v1/classes/{id}/members/{playerId}', { params, body: { acceptCard: true } })).then(close)
            }
          />
        </div>
      )}
      {madeByClass && <Enrolments classId={classId} playerId={playerId} />}
      {!belongs && <p class="hint">{t('teach.pupils.own-account.about')}</p>}
      <div class="row">
        {belongs && <ConfirmButton kind="replace-card" act={() => makeCards(classId, [member]).then(close)} />}
        <ConfirmButton kind="remove-pupil" act={() => removeMember(classId, playerId).then(close)} />
        {madeByClass && <ErasePupil classId={classId} playerId={playerId} onErased={close} />}
      </div>
    </Dialog>
  );
}

function Enrolments({ classId, playerId }: { classId: string; playerId: string }): JSX.Element {
  const { data: enrolments = [], error } = useQuery({
    queryKey: ['class', classId, 'enrolments', playerId],
    queryFn: () => readEnrolments(classId, playerId),
    ...LIVE,
  });
  return (
    <>
      <QueryError error={error} />
      {enrolments.map((other) => (
        <div class="row spread" key={other.classId}>
          <p>{t('teach.pupils.also-in', { name: other.className })}</p>
          <ConfirmButton kind="end-enrolment" act={() => removeMember(other.classId, playerId)} />
        </div>
      ))}
    </>
  );
}
