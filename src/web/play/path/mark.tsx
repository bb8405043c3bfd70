import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { worded } from '../../common/messages.js';
import { paragraph, wholePercent } from '../../common/words.js';
import { previewing } from '../asked.js';

/** A pupil's mark and how it came about, or why they have none. */
export function Mark({ work }: { work: Schemas['Assignment'] }): JSX.Element {
  const { mark, markParts } = work;
  const parts = markParts?.filter(({ weight }) => weight) ?? [];
  const isWeighted = parts.some(({ weight }) => weight !== parts[0]!.weight);
  return (
    <section class="card stack">
      <h2 aria-live="polite">{mark === null ? worded('play.path.step.mark') : worded('play.mark', { mark })}</h2>
      {mark === null ? (
        <p>{worded(`play.path.no-mark.${work.excused ? 'excused' : work.showTheory ? 'nothing' : 'hidden'}`)}</p>
      ) : (
        <>
          <ul class="mark-parts stack">
            {parts.map(({ part, weight, worth }) => (
              <li>
                <strong>{worded(`play.path.part.${part}`, { percent: wholePercent(worth * 100) })}</strong>{' '}
                {paragraph(worded(`play.path.how.${part}`), isWeighted && worded('play.path.weight', { weight }))}
              </li>
            ))}
          </ul>
          <p class="hint">
            {paragraph(
              parts.length > 1 && worded('play.path.mean', { weighted: isWeighted }),
              work.games > 0 && worded('play.path.no-luck'),
              previewing && work.games > 0 && worded('play.preview.estimate'),
            )}
          </p>
        </>
      )}
    </section>
  );
}
