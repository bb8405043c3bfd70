import { me } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { t } from '../common/messages.js';
import { paragraph, formatTime } from '../common/words.js';

/** Whether there is more to it than one game. */
export const isLesson = ({ instructions, questions, games }: Schemas['Assignment']): boolean =>
  Boolean(instructions) || questions.length > 0 || games !== 1;

/** An assignment's limits and times, as they hold for this pupil. */
export function describeLimits(assignment: Schemas['Assignment']): string {
  const { stage, opensAt, closesAt } = assignment;
  const excused = assignment.excused && t('play.terms.excused');
  if (stage === 'closed') {
    // An archived class closes its assignments before their time.
    const ranOut = closesAt && new Date(closesAt) <= new Date();
    return paragraph(
      excused,
      ranOut ? t('play.terms.closed', { time: formatTime(closesAt) }) : t('play.terms.closed-early'),
    );
  }
  return paragraph(
    excused,
    stage === 'upcoming' && t('play.terms.opens', { time: formatTime(opensAt!) }),
    assignment.games > 0 && describeAttempts(assignment),
    assignment.sameDice && t('play.terms.same-dice'),
    assignment.realDice && assignment.games > 0 && t('play.terms.real-dice'),
    closesAt &&
      t(assignment.hardClose ? 'play.terms.closes-hard' : 'play.terms.closes', { time: formatTime(closesAt) }),
  );
}

/** The server resigns the games that a hard close finds unfinished. From then on, no player can. */
export const ranOutOfTime = ({ finishedAt, seats }: Schemas['Session'], assignment: Schemas['Assignment']): boolean =>
  assignment.hardClose &&
  finishedAt !== null &&
  finishedAt >= assignment.closesAt! &&
  seats.some(({ playerId, outcome }) => playerId === me.value?.id && outcome === 'resigned');

function describeAttempts({ attemptsLeft, activeSessionId }: Schemas['Assignment']): string {
  if (attemptsLeft === null) return t('play.terms.unlimited');
  if (attemptsLeft) return t('play.terms.attempts', { attemptsLeft });
  return activeSessionId ? t('play.terms.last') : t('play.terms.used-up');
}
