import type { JSX } from 'preact';
import { bold, markedUp, t } from '../../common/messages.js';
import { getShownStatus, type PupilStatus } from './pupil-status.js';

/** The whole class at a glance, with no names. */
export function ClassProgress({ pupils, isClosed }: { pupils: PupilStatus[]; isClosed: boolean }): JSX.Element {
  const expected = pupils.filter((pupil) => getShownStatus(pupil, isClosed) !== 'excused');
  const count = (wanted: string): number => expected.filter(({ status }) => status === wanted).length;
  const finished = count('finished') + count('awaiting-marking');
  return (
    <div class="row progress">
      <progress aria-label={t('teach.results.finished')} value={finished} max={expected.length || 1} />
      <p>
        {markedUp(isClosed ? 'teach.results.progress-closed' : 'teach.results.progress', {
          b: bold,
          finished,
          pupils: expected.length,
          playing: count('in-progress'),
        })}
      </p>
    </div>
  );
}
