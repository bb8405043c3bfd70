import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isStepOpen } from '../../../domain/lessons/pace.js';
import type { Schemas } from '../../common/api.js';
import { numeral, t } from '../../common/messages.js';
import { catchFocus } from '../../common/parts.js';
import { getServerTime, useServerTime } from '../../common/server-time.js';
import type { AssignmentView } from '../assignments/with-assignment.js';
import { getPrompt } from '../questions/words.js';
import { OUTCOMES, OutcomeSign } from './outcomes.js';
import { listHeldSteps } from './pace.js';
import { PupilTile } from './pupil-tile.js';
import { RevealButton } from './reveal-button.js';
import './desk.css';

/** How often the pupils' idle times are brought up to date. */
const TICK_MS = 10_000;

interface Props extends AssignmentView {
  pace: Schemas['Pace'];
  pupils: Schemas['MemberResult'][];
  /** From `useReleaseTime`. */
  releasedAt: number;
}

/** When this page last saw a step opened or a pause ended, or 0 if it has not. */
export function useReleaseTime({ step, paused }: Schemas['Pace']): number {
  const seen = useRef({ step, paused, at: 0 });
  if (seen.current.step !== step || seen.current.paused !== paused)
    seen.current = { step, paused, at: getServerTime() };
  return seen.current.at;
}

function describePace({ assignment, pace, pupils }: Props): string {
  if (pace.paused) return t('teach.desk.paused');
  const [next] = listHeldSteps(assignment, pace.step);
  if (!next) return assignment.stage === 'open' ? t('teach.desk.self-paced') : t(`teach.stage.${assignment.stage}`);
  const expected = pupils.filter(({ excused }) => !excused);
  const ready = expected.filter(({ step }) => step === 'done' || !isStepOpen(step, pace.step));
  return t(`teach.desk.ready.${next}`, { ready: ready.length, pupils: expected.length });
}

/** The whole class on one screen, in the order of the register, so that nobody moves while the teacher looks. */
export function Desk(props: Props): JSX.Element {
  const { assignment, game, pace, pupils, releasedAt } = props;
  const { id, questions, showTheory } = assignment;
  const now = useServerTime(TICK_MS);
  return (
    <section class="card stack desk" ref={catchFocus} tabIndex={-1} aria-label={t('teach.desk.title')}>
      <div class="row spread">
        <p role="status" class={pace.paused ? 'badge' : ''}>
          <strong>{describePace(props)}</strong>
        </p>
        {!showTheory && questions.length > 0 && (
          <div class="row reveals">
            <span aria-hidden="true">{t('teach.desk.reveal')}</span>
            {questions.map((question, index) => (
              <RevealButton
                key={question.id}
                assignmentId={id}
                questionId={question.id}
                pace={pace}
                label={t('teach.desk.reveal-number', { number: index + 1 })}
                title={getPrompt(game, question)}
              >
                {numeral(index + 1)}
              </RevealButton>
            ))}
          </div>
        )}
      </div>
      {!pupils.length && <p>{t('teach.results.no-pupils')}</p>}
      <ul class={`pupil-tiles ${questions.length > 7 ? 'many-questions' : ''}`}>
        {pupils.map((pupil) => (
          <PupilTile key={pupil.playerId} {...{ assignment, pace, pupil, now, releasedAt }} />
        ))}
      </ul>
      {questions.length > 0 && (
        <p class="row legend" aria-hidden="true">
          {OUTCOMES.map((outcome) => (
            <span key={outcome}>
              <OutcomeSign outcome={outcome} /> {t(`teach.desk.outcome.${outcome}`)}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
