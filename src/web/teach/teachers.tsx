import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { me } from '../common/account.js';
import { api, readAllPages, must, type Schemas } from '../common/api.js';
import { forgetDraft } from '../common/drafts.js';
import { baseUrl } from '../common/page-config.js';
import { useAction } from '../common/hooks.js';
import { InviteButton } from '../common/invite-button.js';
import { t } from '../common/messages.js';
import { Dialog } from '../common/parts.js';
import { Secret } from '../common/secret.js';
import { formatTime } from '../common/words.js';
import { address } from './address.js';
import { CLASSES_PATH } from './paths.js';
import { LIVE } from './queries.js';
import { QueryError } from './query-error.js';
import { Rename } from './rename.js';
import { ConfirmButton } from './confirm-button.js';

/** `openId` is the teacher whose dialog is open. */
export function Teachers({ classId: id, openId }: { classId: string; openId?: string }): JSX.Element {
  const { data: teachers = [], error } = useQuery({
    queryKey: ['class', id, 'teachers'],
    queryFn: () =>
      readAllPages((query) => must(api.GET('/v1/classes/{id}/teachers', { params: { path: { id }, query } }))),
    ...LIVE,
  });
  const [, navigate] = useLocation();
  const chosen = teachers.find(({ playerId }) => playerId === openId);
  function done(): void {
    forgetDraft(`name ${id} ${openId}`);
    navigate('/teachers', { replace: true });
  }
  return (
    <div class="columns">
      <section class="card stack">
        <h2>{t('teach.part.teachers')}</h2>
        <QueryError error={error} />
        <ul class="teachers">
          {teachers.map(({ playerId, name }) => (
            <li key={playerId} class="row spread">
              <span class="who" id={playerId}>
                <bdi>{name}</bdi> {playerId === me.value?.id && <span class="badge">{t('teach.teachers.you')}</span>}
              </span>
              <button
                class="quiet"
                aria-describedby={playerId}
                onClick={() => navigate(`/teachers/${playerId}`, { replace: true })}
              >
                {t('teach.change')}
              </button>
            </li>
          ))}
        </ul>
        <p class="hint">{t('teach.teachers.hand-over')}</p>
      </section>
      <Invite classId={id} />
      {chosen && <TeacherDialog classId={id} teacher={chosen} done={done} />}
    </div>
  );
}

function TeacherDialog({
  classId: id,
  teacher,
  done,
}: {
  classId: string;
  teacher: Schemas['Teacher'];
  done: () => void;
}): JSX.Element {
  const { playerId, name } = teacher;
  const params = { path: { id, playerId } };
  const [, navigate] = useLocation();
  const remove = (): Promise<void> => must(api.DELETE('/v1/classes/{id}/teachers/{playerId}', { params })).then(done);
  return (
    <Dialog title={name} onClose={done}>
      <Rename
        label={t('teach.teachers.name')}
        name={name}
        of={`${id} ${playerId}`}
        save={(body) => must(api.PATCH('/v1/classes/{id}/teachers/{playerId}', { params, body })).then(done)}
      />
      <div class="row">
        {playerId === me.value?.id ? (
          <ConfirmButton kind="leave-class" act={() => remove().then(() => navigate(CLASSES_PATH))} />
        ) : (
          <ConfirmButton kind="remove-teacher" act={remove} />
        )}
      </div>
    </Dialog>
  );
}

function Invite({ classId: id }: { classId: string }): JSX.Element {
  const [made, setMade] = useState<Schemas['Invitation']>();
  const invite = useAction(async () =>
    setMade(await must(api.POST('/v1/classes/{id}/invitations', { params: { path: { id } } }))),
  );
  return (
    <section class="card stack">
      <h2>{t('teach.invite.title')}</h2>
      <p>{t('teach.invite.about')}</p>
      {made && (
        <Secret
          value={`${address.value ?? baseUrl}/teach#/invitation/${made.code}`}
          hint={t('teach.invite.until', { time: formatTime(made.expiresAt) })}
        />
      )}
      <InviteButton invite={invite} hasMadeOne={Boolean(made)} />
    </section>
  );
}
