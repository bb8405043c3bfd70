import type { JSX } from 'preact';
import { myClasses } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { useEvery, useLoad } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Refusal, Title } from '../common/parts.js';
import { useAssignments } from '../common/reads.js';
import { paragraph, timeInWords } from '../common/words.js';
import type { Go } from './asked.js';
import { canBegin } from './which-game.js';

export function Classes({ go }: { go: Go }): JSX.Element {
  const { data: classes, refusal } = useLoad(() => myClasses('member'), []);
  return (
    <>
      <Title>{worded('play.class.title')}</Title>
      <Refusal text={refusal} />
      {classes?.length === 0 && <p>{worded('play.class.none')}</p>}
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
      {data?.length === 0 && <p class="card">{worded('play.class.nothing-set')}</p>}
      <div class="columns assignments">
        {data?.map((work) => (
          <article key={work.id} class="card stack">
            <h3 id={work.id}>{work.title}</h3>
            <p>{termsOf(work)}</p>
            {wayInto(work) && (
              <button
                class="primary"
                aria-describedby={work.id}
                onClick={() => go({ assignment: work.id, game: work.game, session: undefined })}
              >
                {wayInto(work)}
              </button>
            )}
          </article>
        ))}
      </div>
    </section>
  );
}

function wayInto(work: Schemas['Assignment']): string | undefined {
  if (work.activeSessionId) return worded('play.class.resume');
  if (canBegin(work)) return worded('play.class.begin');
  return work.attemptsLeft === 0 ? worded('play.class.result') : undefined;
}

export function termsOf({ stage, opensAt, closesAt, attemptsLeft, activeSessionId }: Schemas['Assignment']): string {
  if (stage === 'upcoming') return worded('play.terms.opens', { time: timeInWords(opensAt!) });
  if (stage === 'closed') return worded('play.terms.closed', { time: timeInWords(closesAt!) });
  if (attemptsLeft === 0) return activeSessionId ? worded('play.terms.last') : worded('play.terms.used-up');
  const attempts =
    attemptsLeft === null ? worded('play.terms.unlimited') : worded('play.terms.attempts', { attemptsLeft });
  return paragraph(attempts, closesAt && worded('play.terms.closes', { time: timeInWords(closesAt) }));
}
