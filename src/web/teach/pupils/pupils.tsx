import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { useFollowed } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { Cards } from './cards.js';
import { readRemoved, useMembers } from './members.js';
import { PasteList } from './paste-list.js';
import './pupils.css';
import { Register } from './register.js';
import { RemovedPupils } from './removed-pupils.js';

export function Pupils({ own }: { own: Schemas['Class'] }): JSX.Element {
  const { data: members, refusal, reload: reloadMembers } = useMembers(own.id);
  const removals = useFollowed(() => readRemoved(own.id), [own.id]);
  const removed = removals.data ?? [];
  function reload(): void {
    reloadMembers();
    removals.reload();
  }
  return (
    <>
      <Refusal text={refusal ?? removals.refusal} />
      {members && (
        <>
          <Cards classId={own.id} members={members} className={own.name} />
          {own.archived ? (
            <p class="card">{t('teach.pupils.archived')}</p>
          ) : (
            <PasteList classId={own.id} members={members} removed={removed} onChange={reload} />
          )}
          <Register classId={own.id} members={members} onChange={reload} />
          <RemovedPupils own={own} removed={removed} onChange={reload} />
        </>
      )}
    </>
  );
}
