import type { JSX } from 'preact';
import { api, must, type Schemas } from '../common/api.js';
import { worded } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { useAssignments, useGames } from '../common/reads.js';
import { AssignmentForm } from './assignment-form.js';
import { goTo, linkTo } from './place.js';
import { Results } from './results.js';

/** `open` is the assignment whose results are shown. Without one, there is the form for a new one. */
export function Assignments({ classId: id, open }: { classId: string; open?: string }): JSX.Element {
  const games = useGames();
  const { data, refusal, reload } = useAssignments(id);
  const work = data?.find(({ id }) => id === open);
  return (
    <>
      <Refusal text={refusal ?? games.refusal} />
      {Boolean(data?.length) && (
        <nav class="row" aria-label={worded('teach.part.assignments')}>
          <a class="button" href={linkTo(id, 'assignments')} aria-current={open ? undefined : 'page'}>
            {worded('teach.assignments.new')}
          </a>
          {data!.map((each) => (
            <a
              class="button who"
              href={linkTo(id, 'assignments', each.id)}
              aria-current={each === work ? 'page' : undefined}
            >
              {each.title}
            </a>
          ))}
        </nav>
      )}
      {games.data && work && <Results key={work.id} work={work} games={games.data} onChange={reload} />}
      {games.data && data && !open && (
        <section class="card stack">
          <Title as="h2">{worded('teach.assignments.set-title')}</Title>
          <AssignmentForm
            games={games.data}
            submit={worded('teach.assignments.set')}
            save={async (body) => {
              const terms = { ...body, showTheory: false } as Schemas['NewAssignment'];
              const set = await must(
                api.POST('/v1/classes/{id}/assignments', { params: { path: { id } }, body: terms }),
              );
              reload();
              goTo(id, 'assignments', set.id);
            }}
          />
        </section>
      )}
    </>
  );
}
