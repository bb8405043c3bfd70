import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { paragraph } from '../../common/words.js';
import { getGamePages } from '../../games/registry.js';
import type { Setup } from '../../games/shapes.js';
import type { Evaluation } from '../../games/strategy.js';
import { formatMean, SIMULATED_GAMES, type TestResult } from './evaluate.js';
import './strategy.css';

/** A strategy's mean beside that of best play. */
export function Means({ game, result: { mean, exact } }: { game: Schemas['Game']; result: TestResult }): JSX.Element {
  const { Notes } = getGamePages(game.id).strategies;
  const renderMean = (label: string, value: number): JSX.Element => (
    <p>
      {label} <strong class="big">{formatMean(game, value)}</strong>
    </p>
  );
  return (
    <div class="stack">
      <div class="strategy-means">
        {renderMean(t('play.strategy.your-mean'), mean)}
        {exact && renderMean(t('play.strategy.best-play'), exact.bestMean)}
      </div>
      {exact && !exact.mistakes.length && <p class="centred">{t('play.strategy.perfect')}</p>}
      <p class="hint">{exact ? <Notes found={exact} /> : t('play.strategy.estimate', { games: SIMULATED_GAMES })}</p>
    </div>
  );
}

interface MistakesProps {
  game: Schemas['Game'];
  rules: Setup['rules'];
  mistakes: Evaluation['mistakes'];
}

/** The positions in which a strategy loses most, drawn with its move and the best one. */
export function Mistakes({ game, rules, mistakes }: MistakesProps): JSX.Element {
  const { Position } = getGamePages(game.id);
  return (
    <ol class="columns strategy-mistakes">
      {mistakes.map(({ position, move, picksAmong, bestMove, probability, cost }) => (
        <li key={JSON.stringify(position)} class="stack">
          <Position rules={rules} position={position} chosen={move} best={bestMove} />
          <p>
            {paragraph(
              picksAmong > 1 && t('play.strategy.by-chance', { count: picksAmong }),
              t('play.strategy.cost', { percent: 100 * probability, cost: formatMean(game, cost) }),
            )}
          </p>
        </li>
      ))}
    </ol>
  );
}
