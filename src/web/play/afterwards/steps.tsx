import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { getScoreStep, formatScore } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';
import { roundReview, NEGLIGIBLE } from './rounding.js';

/** From what was expected to what happened, as bars that each start where the last one ended. */
export function ScoreSteps({ game, review }: { game: Schemas['Game']; review: Schemas['SeatReview'] }): JSX.Element {
  const step = getScoreStep(game);
  const { expected, luck, decisions, actual } = roundReview(review, step);
  const written = (steps: number): string => formatScore(game, steps * step);
  // Good luck that was then wasted can take the way below zero.
  const lowest = Math.min(0, expected + luck);
  const span = Math.max(expected, expected + luck, actual) - lowest || 1;
  const bar = (name: string, from: number, to: number, kind: string, text: string): JSX.Element => (
    <div>
      <dt>{name}</dt>
      <dd class="track" aria-hidden="true">
        <i
          class={kind}
          style={{
            left: `${(100 * (Math.min(from, to) - lowest)) / span}%`,
            width: `${(100 * Math.abs(to - from)) / span}%`,
          }}
        />
      </dd>
      <dd>{text}</dd>
    </div>
  );
  function change(cause: 'luck' | 'decisions', from: number, by: number): JSX.Element {
    const name = t(`play.review.step.${cause}`);
    if (!by) {
      const isNone = Math.abs(review[cause]) < NEGLIGIBLE;
      const text = isNone ? t('play.review.no-change') : t('play.review.tiny-change', { least: written(1) });
      return bar(name, from, from, 'plain', text);
    }
    const helped = by > 0 === (game.score.best === 'high');
    // Caution is no mistake.
    const kind = helped ? 'good' : cause === 'decisions' && getGamePages(game.id).isCautious ? 'plain' : 'bad';
    const text = t('play.review.change', { added: by > 0, amount: written(Math.abs(by)) });
    return bar(cause === 'luck' ? t('play.review.step.which-luck', { helped }) : name, from, from + by, kind, text);
  }
  return (
    <dl class="steps">
      {bar(t('play.review.expected'), 0, expected, 'plain', written(expected))}
      {change('luck', expected, luck)}
      {change('decisions', expected + luck, decisions)}
      {bar(t('play.review.result'), 0, actual, 'result', written(actual))}
    </dl>
  );
}
