import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must, type Schemas } from '../common/api.js';
import { worded } from '../common/messages.js';
import { Dialog, Refusal } from '../common/parts.js';
import { Cards, keepCodes } from './cards.js';
import { useMembers } from './members.js';
import { PasteList } from './paste-list.js';
import { Rename } from './rename.js';
import { Risky } from './risky.js';

export function Pupils({ own: { id, name } }: { own: Schemas['Class'] }): JSX.Element {
  const { data: members = [], refusal, reload } = useMembers(id);
  const [chosen, setChosen] = useState<Schemas['Member']>();
  function changed(): void {
    setChosen(undefined);
    reload();
  }
  return (
    <>
      <Cards members={members} className={name} />
      <div class="columns">
        <PasteList classId={id} present={members.map(({ name }) => name)} onAdded={reload} />
        <section class="card stack">
          <h2>{worded('teach.pupils.count', { count: members.length })}</h2>
          <Refusal text={refusal} />
          {!members.length && <p>{worded('teach.pupils.none')}</p>}
          <ul class="register">
            {members.map((member) => (
              <li key={member.playerId}>
                <span class="who" id={member.playerId}>
                  <bdi>{member.name}</bdi>{' '}
                  {member.madeByClass && <span class="badge">{worded('teach.pupils.has-card')}</span>}
                </span>
                <button class="quiet" aria-describedby={member.playerId} onClick={() => setChosen(member)}>
                  {worded('teach.change')}
                </button>
              </li>
            ))}
          </ul>
        </section>
      </div>
      {chosen && <Pupil classId={id} member={chosen} done={changed} />}
    </>
  );
}

function Pupil({
  classId,
  member,
  done,
}: {
  classId: string;
  member: Schemas['Member'];
  done: () => void;
}): JSX.Element {
  const { playerId, name, madeByClass } = member;
  const path = { id: classId, playerId };
  async function renew(): Promise<void> {
    const code = await must(api.POST('/v1/classes/{id}/members/{playerId}/sign-in-code', { params: { path } }));
    keepCodes([{ playerId, ...code }]);
    done();
    scrollTo(0, 0);
  }
  const remove = (erase: boolean): Promise<void> =>
    must(api.DELETE('/v1/classes/{id}/members/{playerId}', { params: { path, query: { erase } } })).then(done);
  return (
    <Dialog title={name} onClose={done}>
      <Rename
        label={worded('teach.pupils.name')}
        name={name}
        save={(body) => must(api.PATCH('/v1/classes/{id}/members/{playerId}', { params: { path }, body })).then(done)}
      />
      <div class="row">
        {madeByClass && <Risky deed="replace-card" act={renew} />}
        <Risky deed="remove-pupil" act={() => remove(false)} />
        {madeByClass && <Risky deed="erase-pupil" act={() => remove(true)} />}
      </div>
    </Dialog>
  );
}
