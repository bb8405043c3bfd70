import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { bold, markedUp, t } from '../../common/messages.js';

type Row = Schemas['MemberResult'];

/** An excused pupil who plays all the same is shown like any other. */
export const statusOf = ({ excused, status }: Row): Row['status'] | 'excused' =>
  excused && status === 'not-started' ? 'excused' : status;

/** The whole class at a glance, with no names, for the projector. */
export function Progress({ results: all }: { results: Row[] }): JSX.Element {
  const results = all.filter((row) => statusOf(row) !== 'excused');
  const count = (wanted: string): number => results.filter(({ status }) => status === wanted).length;
  return (
    <div class="row">
      <progress aria-label={t('teach.results.finished')} value={count('finished')} max={results.length || 1} />
      <p role="status">
        {markedUp('teach.results.progress', {
          b: bold,
          finished: count('finished'),
          pupils: results.length,
          playing: count('in-progress'),
        })}
      </p>
    </div>
  );
}
