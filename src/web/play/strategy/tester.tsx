import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { moveFocus, Refusal } from '../../common/parts.js';
import { getGamePages } from '../../games/registry.js';
import type { Setup } from '../../games/shapes.js';
import type { Strategy } from '../../games/strategy.js';
import { StrategyRanking } from './ranking.js';
import { Means, Mistakes } from './result.js';
import { isSameStrategy, useTries } from './tries.js';

interface Props {
  game: Schemas['Game'];
  setup: Setup;
  strategy: Strategy;
  onChange: (strategy: Strategy) => void;
  /** The level of its headings. */
  heading: 'h2' | 'h3';
  /** Buttons to stand beside the one that tests. With any, that one is not the main button. */
  children?: ComponentChildren;
}

/** A game's builder, or the news that these rules leave nothing to build. */
export function StrategyBuilder({
  setup,
  strategy,
  onChange,
}: Pick<Props, 'setup' | 'strategy' | 'onChange'>): JSX.Element {
  const pages = getGamePages(setup.game);
  if (pages.hasChoices?.(setup.rules) === false) return <p>{t('play.strategy.no-choices')}</p>;
  return <pages.strategies.Builder rules={setup.rules} strategy={strategy} onChange={onChange} />;
}

/** Where a pupil builds a strategy, tests it, and sees how it compares and where it goes wrong. */
export function StrategyTester({ game, setup, strategy, onChange, heading: Heading, children }: Props): JSX.Element {
  const { tries, latest, test } = useTries(game, setup);
  const { Words } = getGamePages(game.id).strategies;
  const builder = useRef<HTMLElement>(null);
  const shown = tries.find(({ number }) => number === latest?.number);
  const exact = latest?.result.exact;
  function reuse(earlier: Strategy): void {
    onChange(earlier);
    moveFocus(builder.current);
  }
  return (
    <div class="stack strategy-tester">
      <div class="columns">
        <section class="card stack" ref={builder} tabIndex={-1}>
          <Heading>{t('play.strategy.yours')}</Heading>
          <StrategyBuilder setup={setup} strategy={strategy} onChange={onChange} />
          <div class="row">
            <button
              type="button"
              class={children ? '' : 'primary'}
              aria-busy={test.busy}
              onClick={() => test.run(strategy)}
            >
              {t('play.strategy.test')}
            </button>
            {children}
          </div>
          <Refusal text={test.refusal} />
        </section>
        <div class="stack">
          <div role="status">
            {latest && shown && (
              <section class="card stack">
                <Heading>
                  {t('play.strategy.try', { number: latest.number })}{' '}
                  {latest.isNewBest && <span class="badge good">{t('play.strategy.new-best')}</span>}
                </Heading>
                <p>
                  <Words strategy={shown.strategy} />
                </p>
                <Means game={game} result={latest.result} />
              </section>
            )}
          </div>
          {tries.length > 1 && (
            <section class="card stack">
              <Heading>{t('play.strategy.tries')}</Heading>
              <StrategyRanking
                game={game}
                bestMean={exact?.bestMean}
                rows={tries.map((each) => ({
                  ...each,
                  label: t('play.strategy.try', each),
                  isCurrent: each === shown,
                  action: !isSameStrategy(each.strategy, strategy) && (
                    <button type="button" class="quiet" onClick={() => reuse(each.strategy)}>
                      {t('play.strategy.reuse', each)}
                    </button>
                  ),
                }))}
              />
            </section>
          )}
        </div>
      </div>
      {exact && exact.mistakes.length > 0 && (
        <section class="card stack">
          <Heading>{t('play.strategy.mistakes')}</Heading>
          <Mistakes game={game} rules={setup.rules} mistakes={exact.mistakes} />
        </section>
      )}
    </div>
  );
}
