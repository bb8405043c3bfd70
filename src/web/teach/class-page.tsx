import type { JSX } from 'preact';
import { api, must, type Schemas } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { Refusal, Risky, Title } from '../common/parts.js';
import { Assignments } from './assignments.js';
import { JoinCode } from './join-code.js';
import { goTo, linkTo, place } from './place.js';
import { Pupils } from './pupils.js';
import { Rename } from './rename.js';

const PARTS = { code: 'Join code', pupils: 'Pupils', assignments: 'Assignments', settings: 'Settings' };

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
        <h1>{refusal ? 'This class cannot be opened' : 'Getting ready…'}</h1>
        <Refusal text={refusal} />
      </>
    );
  }
  return (
    <>
      <div class="row spread">
        <Title>{own.name}</Title>
        <nav class="row parts" aria-label="Parts of the class">
          {Object.entries(PARTS).map(([name, label]) => (
            <a class="button" href={linkTo(id, name)} aria-current={name === part ? 'page' : undefined}>
              {label}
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
        label="Class name"
        name={name}
        save={(body) => must(api.PATCH('/v1/classes/{id}', { params, body })).then(onChange)}
      />
      <div class="row">
        <Risky
          label="Delete the class"
          question="Delete this class?"
          act={() => must(api.DELETE('/v1/classes/{id}', { params })).then(() => goTo())}
        >
          Its names, assignments and results go for good. Pupils keep their nicknames and games, unless you erase them
          first.
        </Risky>
      </div>
    </section>
  );
}
