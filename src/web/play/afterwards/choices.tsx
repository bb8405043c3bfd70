import type { JSX } from 'preact';
import { sum } from '../../../domain/numbers.js';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { getScoreStep, formatScore, paragraph } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';
import { roundReview, NEGLIGIBLE, roundToTotal } from './rounding.js';
import { ShowWhy } from './show-why.js';

function describeChoice(cost: number, differsForWinning: boolean): string {
  if (cost) return t('play.review.not-best');
  return differsForWinning ? t('play.review.best-for-score') : t('play.review.best');
}

/** Lists each choice in a review, and giving up. Their costs add up to the figure shown for decisions. */
export function ReviewedChoices({
  game,
  session,
  review,
}: {
  game: Schemas['Game'];
  session: Schemas['Session'];
  review: Schemas['SeatReview'];
}): JSX.Element | null {
  const pages = getGamePages(game.id);
  const step = getScoreStep(game);
  const towardsWorse = game.score.best === 'low' ? 1 : -1;
  // Where only stopping early changes the result, a poor choice to play on is no part of the total, and gets no figure.
  const costs = review.moves.map(({ move, cost }) => ((pages.isCautious?.(move) ?? true) ? cost : 0));
  const givingUp = towardsWorse * review.decisions - sum(costs);
  const hasGivenUp = givingUp > NEGLIGIBLE;
  const total = towardsWorse * roundReview(review, step).decisions;
  const shown = roundToTotal(hasGivenUp ? [...costs, givingUp] : costs, total, step);
  const describeCost = (steps: number): string =>
    steps
      ? t('play.review.cost', { cost: formatScore(game, steps * step) })
      : t('play.review.tiny-cost', { least: formatScore(game, step) });
  if (!shown.length) return null;
  return (
    <>
      <h3>{t('play.review.choices')}</h3>
      <ol class="told">
        {review.moves.map(({ position, move, bestMove, cost, explanation, forWinning }, index) => (
          <li>
            {forWinning?.best && <span class="badge good">{t('play.review.best-for-winning')}</span>}{' '}
            <span class={`badge ${cost === 0 ? 'good' : forWinning?.best || pages.isCautious?.(move) ? '' : 'bad'}`}>
              {costs[index] ? describeCost(shown[index]!) : describeChoice(cost, Boolean(forWinning))}
            </span>{' '}
            {/* The usual explanation and comparison would call a move that was right for winning a mistake. */}
            {paragraph(!forWinning?.best && explanation, forWinning?.explanation)}
            <ShowWhy
              session={session}
              position={position}
              moves={cost && !forWinning?.best ? [bestMove, move] : [move]}
            />
          </li>
        ))}
        {hasGivenUp && (
          <li>
            <span class="badge bad">{describeCost(shown.at(-1)!)}</span> {t('play.review.gave-up')}
          </li>
        )}
      </ol>
    </>
  );
}
