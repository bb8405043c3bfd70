import { sum } from '../../../numbers.js';
import type { CustomStrategy, Preference } from '../custom-strategy.js';
import { listDiceCounts, type Rules } from '../rules.js';
import { listTiles, toTileSet, type TileSet } from '../shutting.js';
import { ANY, createBlankPolicy, type Policy } from './policy.js';
import { findSteps, listSubsets } from './rolls.js';
import { getSolution } from './solutions.js';
import { getPolicy, SIZES } from './strategies.js';

/** How much an entry of `prefer` likes to shut a set of tiles. It keeps the sets that it likes most. */
type Liking = (shut: TileSet) => number;

function createLiking({ by, tile }: Preference): Liking {
  const named = tile ? toTileSet([tile]) : 0;
  switch (by) {
    case 'highest-tile':
      return (shut) => -Math.clz32(shut);
    case 'lowest-tile':
      return (shut) => -(shut & -shut);
    case 'fewest-tiles':
      return (shut) => -SIZES[shut]!;
    case 'most-tiles':
      return (shut) => SIZES[shut]!;
    case 'keep':
      return (shut) => (shut & named ? 0 : 1);
    case 'shut':
      return (shut) => (shut & named ? 1 : 0);
  }
}

/** Moves the best liked of the first `count` steps to the front, and gives their number. */
function keepFavourites(liking: Liking, open: TileSet, steps: Uint16Array, count: number): number {
  let most = -Infinity;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const liked = liking(open & ~steps[index]!);
    if (liked > most) kept = 0;
    if (liked < most) continue;
    most = liked;
    steps[kept++] = steps[index]!;
  }
  return kept;
}

/** Its choices of tiles are worked out as they are met, since a strategy never reaches most positions. */
function buildCustomPolicy(rules: Rules, { prefer, oneDieUpTo = 0 }: CustomStrategy): Policy {
  const { hands } = getSolution(rules);
  const policy = createBlankPolicy(hands, toTileSet(rules.tiles));
  policy.steps.fill(ANY);
  for (const open of hands.length > 1 ? listSubsets(toTileSet(rules.tiles)) : []) {
    const tiles = listTiles(open);
    const allowed = listDiceCounts(rules, tiles);
    const chosen = allowed.includes(1) && sum(tiles) <= oneDieUpTo ? 1 : allowed[0];
    policy.handAt[open] = hands.findIndex(({ diceCount }) => diceCount === chosen);
  }
  const likings = prefer.map(createLiking);
  policy.findChoices = (roll, open, steps) => {
    let count = findSteps(roll, open, steps);
    for (let index = 0; index < likings.length && count > 1; index++)
      count = keepFavourites(likings[index]!, open, steps, count);
    return count;
  };
  return policy;
}

/** The policy of a built-in strategy or of a pupil's own. */
export const resolvePolicy = (rules: Rules, strategy: string | CustomStrategy): Policy =>
  typeof strategy === 'string' ? getPolicy(rules, strategy) : buildCustomPolicy(rules, strategy);
