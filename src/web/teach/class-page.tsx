import type { JSX } from 'preact';
import { api, must, type Schemas } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { Assignments } from './assignments.js';
import { JoinCode } from './join-code.js';
import { goTo, linkTo, place } from './place.js';
import { Pupils } from './pupils/pupils.js';
import { Rename } from './rename.js';
import { Risky } from './risky.js';

const PARTS = ['code', 'pupils', 'assignments', 'settings'] as const;

export function ClassPage({ id }: { id: string }): JSX.Element {
  const {
    data: own,
    refusal,
    reload,
  } = useLoad(() => must(api.GET('/v1/classes/{id}', { params: { path: { id } } })), [id]);
  const [, part = 'code', assignmentId] = place.value;
  if (!own) {
    return (
      <>
        <h1>{refusal ? worded('teach.class.cannot-open') : worded('page.getting-ready')}</h1>
        <Refusal text={refusal} />
      </>
    );
  }
  return (
    <>
      <div class="row spread">
        <Title>{own.name}</Title>
        <nav class="row parts" aria-label={worded('teach.class.parts')}>
          {PARTS.map((name) => (
            <a class="button" href={linkTo(id, name)} aria-current={name === part ? 'page' : undefined}>
              {worded(`teach.part.${name}`)}
            </a>
          ))}
        </nav>
      </div>
      <Refusal text={refusal} />
      {part === 'code' && <JoinCode own={own} onChange={reload} />}
      {part === 'pupils' && <Pupils own={own} />}
      {part === 'assignments' && <Assignments classId={id} open={assignmentId} />}
      {part === 'settings' && <Settings own={own} onChange={reload} />}
    </>
  );
}

function Settings({ own: { id, name }, onChange }: { own: Schemas['Class']; onChange: () => void }): JSX.Element {
  const params = { path: { id } };
  return (
    <section class="card stack narrow">
      <Rename
        label={worded('teach.class.name')}
        name={name}
        save={(body) => must(api.PATCH('/v1/classes/{id}', { params, body })).then(onChange)}
      />
      <div class="row">
        <Risky deed="delete-class" act={() => must(api.DELETE('/v1/classes/{id}', { params })).then(() => goTo())} />
      </div>
    </section>
  );
}
