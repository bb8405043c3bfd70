import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { worded } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import { Cards } from './cards.js';
import { useMembers } from './members.js';
import { PasteList } from './paste-list.js';
import './pupils.css';
import { Register } from './register.js';
import { RemovedPupils } from './removed-pupils.js';

export function Pupils({ own }: { own: Schemas['Class'] }): JSX.Element {
  const { data: members, refusal, reload } = useMembers(own.id);
  return (
    <>
      <Refusal text={refusal} />
      {members && (
        <>
          <Cards classId={own.id} members={members} className={own.name} />
          {own.archived ? (
            <p class="card">{worded('teach.pupils.archived')}</p>
          ) : (
            <PasteList classId={own.id} members={members} onChange={reload} />
          )}
          <Register classId={own.id} members={members} onChange={reload} />
          <RemovedPupils own={own} memberCount={members.length} onChange={reload} />
        </>
      )}
    </>
  );
}
