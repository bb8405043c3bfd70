import { api, must, OddsboxError, type Schemas } from '../../common/api.js';
import { money, numeral } from '../../common/messages.js';
import type { Setup } from '../../games/shapes.js';
import type { Evaluation, Strategy } from '../../games/strategy.js';

/** How a strategy did. Rules that are too large for an exact answer have only a mean, from a simulation. */
export interface TestResult {
  mean: number;
  exact?: Evaluation;
}

export const SIMULATED_GAMES = 100_000;

export async function evaluate({ game, preset, rules }: Setup, strategy: Strategy | string): Promise<Evaluation> {
  // The compiler cannot tell that the rules and the strategy are of this route's game.
  return must(api.POST(`/v1/games/${game}/evaluation`, { body: { preset, rules, strategy } as never }));
}

export async function testStrategy(setup: Setup, strategy: Strategy): Promise<TestResult> {
  try {
    const found = await evaluate(setup, strategy);
    // The result is kept in the tab's storage, and no page draws the distribution.
    return { mean: found.mean, exact: { ...found, distribution: [] } };
  } catch (error) {
    if (!(error instanceof OddsboxError && error.problem?.errors?.[0]?.field.startsWith('rules'))) throw error;
    const { game, preset, rules } = setup;
    // With one seed, the same strategy gets the same estimate each time.
    const body = { game, preset, rules, strategy, games: SIMULATED_GAMES, seed: 'strategy' } as Schemas['Experiment'];
    return { mean: (await must(api.POST('/v1/simulations', { body }))).mean };
  }
}

/** Good strategies differ by only a few hundredths of a point. */
export const formatMean = ({ score }: Schemas['Game'], mean: number): string =>
  score.unit === 'cents'
    ? money(Math.round(mean))
    : numeral(mean, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Negative if the first mean is the better. */
export const compareMeans = ({ score }: Schemas['Game'], a: number, b: number): number =>
  score.best === 'low' ? a - b : b - a;
