import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { me } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { useEvery, useLoad } from '../common/hooks.js';
import { bold, leftToRight, markedUp, numeral, t } from '../common/messages.js';
import { readSession } from '../common/reads.js';
import { getServerTime } from '../common/server-time.js';
import { formatList, formatTime, getSeatName, paragraph } from '../common/words.js';
import './tournaments.css';

type Session = Schemas['Session'];

const TICK_MS = 250;
const OVERDUE_READ_MS = 3000;
const HURRY_SECONDS = 10;
const HOUR_SECONDS = 3600;

/** The time left to whoever is to move, and word of anyone who has run out of it. */
export function MoveClock({ session }: { session: Session }): JSX.Element {
  const news = describeExpiries(session);
  return (
    <>
      {session.moveDeadline && <Countdown session={session} />}
      <p role="status" class={news ? 'card centred' : 'unseen'}>
        {news}
      </p>
    </>
  );
}

function Countdown({ session }: { session: Session }): JSX.Element {
  const { id, version, seats, legalMoves, moveSeconds } = session;
  const [, setSecond] = useState(0);
  useEvery(TICK_MS, () => setSecond(Math.floor(getServerTime() / 1000)));
  const [isOverdue, setOverdue] = useState(false);
  // The first read tells the server's time. Later ones find any time that an outage gave back, which causes no event.
  const { data: reread } = useLoad(() => readSession(id), [id], {
    everyMs: isOverdue ? OVERDUE_READ_MS : undefined,
  });
  const deadline = (reread?.version === version && reread.moveDeadline) || session.moveDeadline!;
  const secondsLeft = Math.floor((Date.parse(deadline) - getServerTime()) / 1000);
  useEffect(() => setOverdue(secondsLeft < 0), [secondsLeft < 0]);

  const seconds = Math.max(0, Math.min(secondsLeft, moveSeconds!));
  const movers = seats.filter(({ seat }) => legalMoves.some((move) => move.seat === seat));
  const own = movers.some(({ playerId }) => playerId === me.value?.id);
  const isSoon = seconds < HOUR_SECONDS;
  const hurry = seconds <= HURRY_SECONDS;
  const values = { b: bold, own, names: formatList(movers.map(getSeatName)) };
  return (
    <>
      <p role="timer" class={`move-clock centred ${own ? 'own' : ''} ${hurry ? 'hurry' : ''}`}>
        {isSoon
          ? markedUp('page.clock.left', { ...values, time: formatSeconds(seconds) })
          : markedUp('page.clock.until', { ...values, time: formatTime(deadline) })}
      </p>
      {/* A screen reader does not announce a timer. */}
      <p role="status" class="unseen">
        {own && hurry && t('page.clock.hurry')}
      </p>
    </>
  );
}

const formatSeconds = (seconds: number): string =>
  leftToRight(`${numeral(Math.floor(seconds / 60))}:${numeral(seconds % 60, { minimumIntegerDigits: 2 })}`);

function describeExpiries({ seats, legalMoves }: Session): string {
  const isOwn = ({ playerId }: Schemas['Seat']): boolean => playerId === me.value?.id;
  const expired = seats.filter(({ outcome }) => outcome === 'expired');
  const others = expired.filter((seat) => !isOwn(seat));
  const playsOn = legalMoves.some(({ seat }) => isOwn(seats[seat!]!));
  return paragraph(
    expired.some(isOwn) && t('page.clock.you-ran-out'),
    others.length > 0 && t('page.clock.ran-out', { names: formatList(others.map(getSeatName)), playsOn }),
  );
}
