import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { isStepOpen } from '../../../domain/lessons/pace.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { numberedName, pupilName } from '../../common/pupil-name.js';
import { isClosedFor } from '../assignments/pupil-status.js';
import { countMinutes, formatMinutes } from './minutes.js';
import { findOutcome, OutcomeSign } from './outcomes.js';

/** After this long without a move or an answer, a pupil may need help. */
const STUCK_MINUTES = 3;

type Pupil = Schemas['MemberResult'];
type Place = Pupil['step'] | 'excused' | 'out-of-attempts' | 'ready' | 'not-started';

function findPlace({ step, status, excused, outOfAttempts }: Pupil, pace: Schemas['Pace']): Place {
  if (step === 'done') return step;
  if (outOfAttempts) return 'out-of-attempts';
  if (status === 'not-started') return excused ? 'excused' : status;
  return isStepOpen(step, pace.step) ? step : 'ready';
}

interface Props {
  assignment: Schemas['Assignment'];
  pace: Schemas['Pace'];
  pupil: Pupil;
  now: number;
  /** When the class was last let go on. Time spent waiting for the teacher is not idleness. */
  releasedAt: number;
}

/** One pupil at a glance. It leads to their work. */
export function PupilTile({ assignment, pace, pupil, now, releasedAt }: Props): JSX.Element {
  const { playerId, lastActiveAt, gamesPlayed: played } = pupil;
  const place = findPlace(pupil, pace);
  const shouldBeWorking = place === pupil.step && place !== 'done' && !pace.paused && !isClosedFor(assignment, pupil);
  const idle = shouldBeWorking && lastActiveAt ? countMinutes(Math.max(Date.parse(lastActiveAt), releasedAt), now) : 0;
  return (
    <li>
      <Link
        class={`pupil-tile at-${place} ${idle >= STUCK_MINUTES ? 'stuck' : ''}`}
        href={`/pupils/${playerId}`}
        title={pupilName(pupil)}
      >
        <span>
          <strong>
            <bdi>{numberedName(pupil)}</bdi>
          </strong>{' '}
          {idle > 0 && <span class="idle">{t('teach.desk.idle', { time: formatMinutes(idle) })}</span>}
        </span>{' '}
        <span>
          <span class="place">
            {place === 'games'
              ? t('teach.desk.games', { played, games: assignment.games })
              : t(`teach.desk.at.${place}`)}
          </span>
          <span class="outcomes">
            {assignment.questions.map((question, index) => {
              const outcome = findOutcome(question, pupil);
              const label = t('teach.desk.answer', { number: index + 1, outcome: t(`teach.desk.outcome.${outcome}`) });
              return <OutcomeSign key={question.id} outcome={outcome} label={label} />;
            })}
          </span>
        </span>
      </Link>
    </li>
  );
}
