import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { indexSimilarPupils } from '../../../domain/similar-names.js';
import { api, must, type Schemas } from '../../common/api.js';
import { getCurrencyQuery } from '../../common/currency.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Dialog, Field, Form, Refusal } from '../../common/parts.js';
import { numberedName } from '../../common/pupil-name.js';
import { toggleItem } from '../../common/toggle-item.js';
import { classPath } from '../paths.js';
import { useTaughtClasses } from '../queries.js';
import { QueryError } from '../query-error.js';
import { listPlayerIds, readMembers, readRemoved, type PupilsDialogProps } from './members.js';
import { RestoreOffer } from './restore-offer.js';

type Member = Schemas['Member'];

/** A pupil who is moving up, and a member or removed pupil of the other class who may be the same child. */
interface Lookalike {
  pupil: Member;
  listed: Member | Schemas['RemovedMember'];
}

async function findLookalikes(classId: string, pupils: Member[]): Promise<Lookalike[]> {
  const members = (await Promise.all([readMembers(classId), readRemoved(classId)])).flat();
  const [movingIds, memberIds] = [listPlayerIds(pupils), listPlayerIds(members)];
  const findSimilar = indexSimilarPupils(members.filter(({ playerId }) => !movingIds.includes(playerId)));
  return pupils.flatMap((pupil) => {
    const [listed] = findSimilar(pupil);
    return listed && !memberIds.includes(pupil.playerId) ? { pupil, listed } : [];
  });
}

export function MoveUp({ classId, pupils, onClose }: PupilsDialogProps): JSX.Element {
  const { data: taught = [], error } = useTaughtClasses();
  const [, navigate] = useLocation();
  const [into, setInto] = useState('');
  const [lookalikes, setLookalikes] = useState<Lookalike[]>([]);
  /** The matched pupils who, the teacher says, are different children. */
  const [differentIds, setDifferentIds] = useState<string[]>([]);
  const isMatched = (pupil: Member, among: Lookalike[]): boolean =>
    among.some((match) => match.pupil.playerId === pupil.playerId);
  const listMoving = (among: Lookalike[]): Member[] =>
    pupils.filter((pupil) => !isMatched(pupil, among) || differentIds.includes(pupil.playerId));
  const toggle = (id: string): void => setDifferentIds(toggleItem(differentIds, id));
  function chooseClass(id: string): void {
    setInto(id);
    setLookalikes([]);
    setDifferentIds([]);
  }

  const recheck = useAction(async () => setLookalikes(await findLookalikes(into, pupils)));
  const move = useAction(async ({ name }: Record<string, string>) => {
    const found = into ? await findLookalikes(into, pupils) : [];
    setLookalikes(found);
    if (found.some(({ pupil }) => !isMatched(pupil, lookalikes))) return;
    const id = into || (await must(api.POST('/v1/classes', { body: { name: name!, ...getCurrencyQuery() } }))).id;
    // Should the rest fail, another try must not make another class.
    setInto(id);
    const playerIds = listPlayerIds(listMoving(found));
    if (playerIds.length)
      await must(api.POST('/v1/classes/{id}/members', { params: { path: { id } }, body: { playerIds } }));
    navigate(classPath(id, 'pupils'));
  });
  return (
    <Dialog title={t('teach.move-up.title')} onClose={onClose}>
      <p>{t('teach.move-up.about')}</p>
      <Form action={move} submit={t('teach.move-up.go', { count: listMoving(lookalikes).length })}>
        <Field label={t('teach.move-up.into')}>
          <select value={into} onChange={({ currentTarget }) => chooseClass(currentTarget.value)}>
            <option value="">{t('teach.move-up.new')}</option>
            {taught.map(({ id, name }) => id !== classId && <option value={id}>{name}</option>)}
          </select>
        </Field>
        {!into && (
          <Field label={t('teach.class.name')}>
            <input name="name" required autocomplete="off" />
          </Field>
        )}
        {lookalikes.length > 0 && (
          <div class="card warning move-up-matches">
            <p role="alert">{t('teach.move-up.similar')}</p>
            {lookalikes.map(({ pupil, listed }) => (
              <label class="check who" key={pupil.playerId}>
                <input
                  type="checkbox"
                  checked={differentIds.includes(pupil.playerId)}
                  onChange={() => toggle(pupil.playerId)}
                />
                {t('teach.move-up.different', {
                  name: numberedName(pupil),
                  other: numberedName({ namesake: null, ...listed }),
                })}
              </label>
            ))}
          </div>
        )}
        {lookalikes.map(
          ({ pupil, listed }) =>
            'removedAt' in listed && (
              <RestoreOffer key={pupil.playerId} classId={into} pupil={listed} onRestored={() => recheck.run()} />
            ),
        )}
      </Form>
      <Refusal text={recheck.refusal} />
      <QueryError error={error} />
    </Dialog>
  );
}
