import { me } from '../../common/account.js';
import type { Schemas } from '../../common/api.js';
import { useDraft } from '../../common/drafts.js';
import { useAction, type Action } from '../../common/hooks.js';
import type { Setup } from '../../games/shapes.js';
import type { Strategy } from '../../games/strategy.js';
import { compareMeans, testStrategy, type TestResult } from './evaluate.js';

/** Beyond this many, the oldest try is dropped, unless it is the best. */
const MOST_TRIES = 12;

interface Try {
  number: number;
  strategy: Strategy;
  mean: number;
}

interface Tries {
  /** Oldest first. */
  tries: Try[];
  latest?: { number: number; result: TestResult; isNewBest: boolean };
}

export const isSameStrategy = (a: Strategy, b: Strategy): boolean => JSON.stringify(a) === JSON.stringify(b);

function addTry(game: Schemas['Game'], tries: Try[], strategy: Strategy, result: TestResult): Tries {
  const { mean } = result;
  const same = tries.find((each) => isSameStrategy(each.strategy, strategy));
  if (same) return { tries, latest: { number: same.number, result, isNewBest: false } };
  const [best] = [...tries].sort((a, b) => compareMeans(game, a.mean, b.mean));
  const dropped = tries.length >= MOST_TRIES && tries.find((each) => each !== best);
  const number = (tries.at(-1)?.number ?? 0) + 1;
  // Two strategies that play alike may differ by rounding.
  const isNewBest = best !== undefined && compareMeans(game, mean, best.mean) < -1e-9 * mean;
  return {
    tries: [...tries.filter((each) => each !== dropped), { number, strategy, mean }],
    latest: { number, result, isNewBest },
  };
}

/** A pupil's tries under one set of rules. Like any draft, they outlast a reload but not a change of user. */
export function useTries(game: Schemas['Game'], setup: Setup): Tries & { test: Action<[Strategy]> } {
  const [kept, keep] = useDraft<Tries>(`strategy-tries ${JSON.stringify(setup.rules)}`, { tries: [] });
  const test = useAction(async (strategy: Strategy) => {
    const playerId = me.peek()?.id;
    const result = await testStrategy(setup, strategy);
    // The answer may arrive after the next pupil has taken the device.
    if (me.peek()?.id === playerId) keep(addTry(game, kept.tries, strategy, result));
  });
  return { ...kept, test };
}
