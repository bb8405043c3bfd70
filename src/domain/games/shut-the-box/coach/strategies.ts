import type { Random, Strategy } from '../../../coach.js';
import { range } from '../../../numbers.js';
import { say } from '../../../sentence.js';
import type { Move } from '../play.js';
import type { Rules } from '../rules.js';
import { toTileSet, listTiles, type TileSet } from '../shutting.js';
import type { View } from '../state.js';
import { position } from './analysis.js';
import { listPositionMoves, rankMoves } from './moves.js';
import { ANY, createBlankPolicy, type Policy } from './policy.js';
import { ENDED, findSteps, createStepBuffer, listHandIndexes, listSubsets } from './rolls.js';
import { getSolution } from './solutions.js';
import { chooseMoveToWin, TO_WIN } from './winning/bot.js';

export const strategies: Strategy[] = [
  { id: 'best', description: say('shut-the-box.strategy.best') },
  { id: 'random', description: say('shut-the-box.strategy.random') },
  { id: 'highest-tiles', description: say('shut-the-box.strategy.highest-tiles') },
  { id: 'most-tiles', description: say('shut-the-box.strategy.most-tiles') },
  { id: TO_WIN, description: say('shut-the-box.strategy.to-win') },
];

/** By set of tiles, how many it has. */
export const SIZES = Uint8Array.from(range(0, ENDED - 1), (set) => listTiles(set).length);

/** How much a rule of thumb likes to shut these tiles. As a number, a set grows with its highest tile, then the next. */
const rateTiles = (strategy: string, shut: TileSet): number =>
  strategy === 'most-tiles' ? SIZES[shut]! * ENDED + shut : shut;

export function botMove(
  rules: Rules,
  view: View,
  seat: number,
  strategy: string,
  random: Random,
  resigned: number[] = [],
): Move {
  const at = position(rules, view, seat)!;
  const moves = listPositionMoves(rules, at);
  if (moves.length === 1) return moves[0]!;
  if (strategy === 'best') return rankMoves(rules, getSolution(rules), at, 'score')[0]!.move;
  if (strategy === TO_WIN) return chooseMoveToWin(rules, { view, resigned }, seat, at);
  if (strategy === 'random') return moves[random(moves.length)]!;
  const rateMove = (move: Move): number =>
    move.type === 'roll' ? move.diceCount! : rateTiles(strategy, toTileSet(move.tiles));
  return moves.reduce((favourite, move) => (rateMove(move) > rateMove(favourite) ? move : favourite));
}

/** All that a bot would do, written out. */
export function getPolicy(rules: Rules, strategy: string): Policy {
  const { hands, policies } = getSolution(rules);
  if (strategy === 'best' || strategy === TO_WIN) return policies.score;
  const policy = createBlankPolicy(hands, toTileSet(rules.tiles));
  const rolls = hands.flatMap((hand) => hand.rolls);
  const options = createStepBuffer();
  for (const open of listSubsets(toTileSet(rules.tiles))) {
    const allowed = listHandIndexes(rules, listTiles(open));
    policy.handAt[open] = strategy === 'random' && allowed.length > 1 ? ANY : allowed[0]!;
    for (const roll of rolls) {
      const count = findSteps(roll, open, options);
      let step = options[0]!;
      for (let index = 1; index < count; index++) {
        const other = options[index]!;
        if (rateTiles(strategy, open & ~other) > rateTiles(strategy, open & ~step)) step = other;
      }
      policy.steps[open * policy.width + roll.column] = strategy === 'random' && count > 1 ? ANY : step;
    }
  }
  return policy;
}
