import { sortAscending, findFirstRepeat, sum } from '../../numbers.js';
import { say } from '../../sentence.js';
import { allow, invalid, type Verdict } from '../../verdict.js';

export const SHUTTING = ['faces', 'faces-and-total', 'one-face-or-total', 'any-sum'] as const;
export const ONE_DIE = ['never', 'high-tiles-shut', 'low-total'] as const;
export const STOP_ON = ['nothing', 'double', 'seven'] as const;
export const SCORING = ['sum', 'count', 'digits'] as const;
export const TURN_ORDER = ['in-turn', 'simultaneous'] as const;

export interface Rules {
  tiles: number[];
  diceCount: number;
  dieSides: number;
  shutting: (typeof SHUTTING)[number];
  oneDie: (typeof ONE_DIE)[number];
  stopOn: (typeof STOP_ON)[number];
  scoring: (typeof SCORING)[number];
  rounds: number;
  shutWins: boolean;
  turnOrder: (typeof TURN_ORDER)[number];
}

export function settle(rules: Rules): Verdict<Rules> {
  const repeated = findFirstRepeat(rules.tiles);
  if (repeated) return invalid('rules.tiles', say('shut-the-box.tile-listed-twice', { tile: repeated }));
  if (rules.scoring === 'digits' && rules.tiles.some((tile) => tile > 9)) {
    return invalid('rules.scoring', say('shut-the-box.rules.digits'));
  }
  if (rules.diceCount === 1 && rules.oneDie !== 'never') {
    return invalid('rules.oneDie', say('shut-the-box.rules.one-die'));
  }
  if (rules.diceCount === 1 && rules.stopOn === 'double') {
    return invalid('rules.stopOn', say('shut-the-box.rules.no-double'));
  }
  if (rules.shutWins && rules.turnOrder === 'simultaneous') {
    return invalid('rules.shutWins', say('shut-the-box.rules.simultaneous'));
  }
  return allow({ ...rules, tiles: sortAscending(rules.tiles) });
}

export function computeScore({ scoring }: Rules, open: number[]): number {
  if (scoring === 'count') return open.length;
  return scoring === 'sum' ? sum(open) : open.reduce((digits, tile) => digits * 10 + tile, 0);
}

/** Another seat's win would cut a score short. */
export const scoresCompare = ({ shutWins }: Rules, seats: number): boolean => !shutWins || seats === 1;

/** The mean number of turns in a game for one, given the chance that a turn shuts the box. */
export const meanTurns = ({ rounds, shutWins }: Rules, shutProbability: number): number =>
  shutWins && shutProbability > 0 ? (1 - (1 - shutProbability) ** rounds) / shutProbability : rounds;

/** How many dice may be rolled with these tiles open, the rules' own number first. */
export function listDiceCounts({ diceCount, oneDie }: Rules, open: number[]): number[] {
  const mayRollOne =
    (oneDie === 'high-tiles-shut' && open.every((tile) => tile <= 6)) || (oneDie === 'low-total' && sum(open) <= 6);
  return mayRollOne ? [diceCount, 1] : [diceCount];
}

export const playerChooses = ({ shutting }: Rules): boolean =>
  shutting === 'one-face-or-total' || shutting === 'any-sum';

export const endsTurn = ({ stopOn }: Rules, dice: number[]): boolean =>
  (stopOn === 'double' && dice[0] === dice[1]) || (stopOn === 'seven' && sum(dice) === 7);
