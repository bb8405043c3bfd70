import type { JSX } from 'preact';
import { myClasses } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { useEvery, useLoad } from '../common/hooks.js';
import { Refusal, Title } from '../common/parts.js';
import { useAssignments } from '../common/reads.js';
import { counted, timeInWords } from '../common/words.js';
import type { Go } from './asked.js';

export function Classes({ go }: { go: Go }): JSX.Element {
  const { data: classes, refusal } = useLoad(() => myClasses('member'), []);
  return (
    <>
      <Title>My class</Title>
      <Refusal text={refusal} />
      {classes?.length === 0 && <p>You are in no class yet. Choose a game above, or enter your class’s code.</p>}
      {classes?.map((own) => (
        <Assignments key={own.id} own={own} go={go} />
      ))}
    </>
  );
}

function Assignments({ own: { id, name }, go }: { own: Schemas['Class']; go: Go }): JSX.Element {
  const { data, refusal, reload } = useAssignments(id);
  // Pupils often arrive before the teacher has set anything.
  useEvery(5000, reload);
  return (
    <section class="stack">
      <h2>{name}</h2>
      <Refusal text={refusal} />
      {data?.length === 0 && <p class="card">Nothing is set yet. It will appear here.</p>}
      <div class="columns assignments">
        {data?.map((work) => (
          <article key={work.id} class="card stack">
            <h3 id={work.id}>{work.title}</h3>
            <p>{termsOf(work)}</p>
            {(work.activeSessionId || canBegin(work)) && (
              <button
                class="primary"
                aria-describedby={work.id}
                onClick={() => go({ assignment: work.id, game: work.game, session: undefined })}
              >
                {work.activeSessionId ? 'Carry on' : 'Play'}
              </button>
            )}
          </article>
        ))}
      </div>
    </section>
  );
}

export const canBegin = ({ stage, attemptsLeft }: Schemas['Assignment']): boolean =>
  stage === 'open' && attemptsLeft !== 0;

export function termsOf({ stage, opensAt, closesAt, attemptsLeft, activeSessionId }: Schemas['Assignment']): string {
  if (stage === 'upcoming') return `Opens ${timeInWords(opensAt!)}.`;
  if (stage === 'closed') return `Closed ${timeInWords(closesAt!)}.`;
  if (attemptsLeft === 0) return activeSessionId ? 'This is your last attempt.' : 'You have used all your attempts.';
  const attempts =
    attemptsLeft === null ? 'Play as often as you like.' : `You have ${counted(attemptsLeft, 'attempt')} left.`;
  return closesAt ? `${attempts} Closes ${timeInWords(closesAt)}.` : attempts;
}
