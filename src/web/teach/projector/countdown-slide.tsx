import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { numeral, t } from '../../common/messages.js';
import { useServerTime } from '../../common/server-time.js';
import { formatTime } from '../../common/words.js';
import { ClassProgress } from '../assignments/progress.js';

const DAY_SECONDS = 86_400;
const TICK_MS = 250;

function formatTimeLeft(seconds: number): string {
  if (seconds >= DAY_SECONDS) return t('teach.countdown.days', { days: Math.round(seconds / DAY_SECONDS) });
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, index) => numeral(part, { minimumIntegerDigits: index ? 2 : 1 })).join(':');
}

export function CountdownSlide({
  assignment,
  snapshot,
}: {
  assignment: Schemas['Assignment'];
  snapshot: Schemas['Snapshot'];
}): JSX.Element {
  const { stage, opensAt, closesAt } = assignment;
  const now = useServerTime(TICK_MS);
  const isUpcoming = stage === 'upcoming' && Date.parse(opensAt!) > now;
  const end = (isUpcoming ? opensAt : closesAt)!;
  const seconds = Math.ceil((Date.parse(end) - now) / 1000);
  const isOver = stage === 'closed' || seconds <= 0;
  return (
    <div class="poster">
      <h1>{isOver ? t('teach.countdown.over') : t('teach.countdown.until', { opens: isUpcoming })}</h1>
      {!isOver && (
        <>
          <p class={seconds <= 60 ? 'countdown last-minute' : 'countdown'} role="timer">
            <bdi>{formatTimeLeft(seconds)}</bdi>
          </p>
          <p class="hint">{formatTime(end)}</p>
        </>
      )}
      <ClassProgress pupils={snapshot.results} isClosed={isOver} />
    </div>
  );
}
