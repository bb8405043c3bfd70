import type { ComponentChildren, JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { getGamePages } from '../../games/registry.js';
import type { Strategy } from '../../games/strategy.js';
import { compareMeans, formatMean } from './evaluate.js';
import './strategy.css';

interface RankedStrategy {
  strategy: Strategy;
  /** Without one, the row has no bar, and keeps its place in the list. */
  mean?: number;
  /** Whose it is, or which try. */
  label: ComponentChildren;
  isCurrent?: boolean;
  action?: ComponentChildren;
}

interface Props {
  game: Schemas['Game'];
  rows: RankedStrategy[];
  bestMean?: number;
}

/** Strategies as bars, the best first, beneath best play. */
export function StrategyRanking({ game, rows, bestMean }: Props): JSX.Element {
  const { Words } = getGamePages(game.id).strategies;
  const longest = Math.max(bestMean ?? 0, ...rows.map(({ mean = 0 }) => mean)) || 1;
  const renderBar = (mean: number): JSX.Element => (
    <div class="mean-bar" dir="ltr">
      <i style={{ inlineSize: `${(100 * mean) / longest}%` }} />
      <strong>{formatMean(game, mean)}</strong>
    </div>
  );
  const sorted = [...rows].sort((a, b) => compareMeans(game, a.mean ?? 0, b.mean ?? 0));
  return (
    <ol class="strategy-ranking">
      {bestMean !== undefined && (
        <li class="best-play">
          <strong>{t('play.strategy.best-play')}</strong>
          {renderBar(bestMean)}
        </li>
      )}
      {sorted.map(({ strategy, mean, label, isCurrent, action }) => (
        <li key={JSON.stringify(strategy)} aria-current={isCurrent || undefined}>
          <p>
            <span class="badge">{label}</span> <Words strategy={strategy} /> {action}
          </p>
          {mean !== undefined && renderBar(mean)}
        </li>
      ))}
    </ol>
  );
}
