import type { Cell, Decision, Play } from '../../../lessons/teaching.js';
import { sortAscending, sum } from '../../../numbers.js';
import { judgeDiceChoice, judgeTileChoice, type Choice } from '../coach/choices.js';
import type { Position, ValuedMove } from '../coach/moves.js';
import { gap } from '../coach/solver.js';
import type { Event, Move } from '../play.js';
import { listDiceCounts, playerChooses, type Rules } from '../rules.js';
import { toTileSet } from '../shutting.js';
import type { View } from '../state.js';

export const HABITS = { tiles: 'small-tiles-first', dice: 'wrong-dice-count' };
export const COLUMNS = ['round', 'roll', 'open', 'die1', 'die2', 'total', 'shut', 'best', 'cost'];

interface Roll {
  round: number;
  /** Within its round. */
  number: number;
  open: number[];
  dice: number[];
  shut: number[];
  /** Set where the rules gave the player a say. */
  ofDice?: Choice;
  ofTiles?: Choice;
}

function listRolls(rules: Rules, { events }: Play<Event, View>, seat: number): Roll[] {
  const rolls: Roll[] = [];
  let [round, number, open] = [1, 0, rules.tiles];
  for (const event of events.filter((event) => event.seat === seat)) {
    if (event.type === 'turn-ended') [round, number, open] = [round + 1, 0, rules.tiles];
    if (event.type === 'rolled') {
      const { dice } = event;
      const ofDice = listDiceCounts(rules, open).length > 1 ? judgeDiceChoice(rules, toTileSet(open), dice) : undefined;
      rolls.push({ round, number: ++number, open, dice, shut: [], ofDice });
    }
    if (event.type === 'shut') {
      const roll = rolls.at(-1)!;
      roll.shut = event.tiles;
      if (playerChooses(rules)) roll.ofTiles = judgeTileChoice(rules, toTileSet(open), roll.dice, toTileSet(roll.shut));
      open = open.filter((tile) => !roll.shut.includes(tile));
    }
  }
  return rolls;
}

const getShutTiles = ({ move }: ValuedMove): number[] => (move.type === 'shut' ? move.tiles : []);

/** A roll's cost includes that of choosing how many dice. */
export const rows = (rules: Rules, play: Play<Event, View>, seat: number): Cell[][] =>
  listRolls(rules, play, seat).map(({ round, number, open, dice, shut, ofDice, ofTiles }) => [
    round,
    number,
    open.join(' '),
    dice[0]!,
    dice[1] ?? null,
    sum(dice),
    shut.join(' '),
    (ofTiles?.cost ? getShutTiles(ofTiles.options[0]!) : shut).join(' '),
    (ofDice?.cost ?? 0) + (ofTiles?.cost ?? 0),
  ]);

export const decisions = (rules: Rules, play: Play<Event, View>, seat: number): Decision<Position, Move>[] =>
  listRolls(rules, play, seat)
    .filter(({ round }) => round <= play.view.boards[seat]!.turnScores.length)
    .flatMap(({ open, dice, ofDice, ofTiles }) => [
      ...(ofDice ? [toDiceDecision(open, ofDice)] : []),
      ...(ofTiles && ofTiles.options.length > 1 ? [toTileDecision(rules, open, sortAscending(dice), ofTiles)] : []),
    ]);

const describeChoice = ({ options, chosen, cost }: Choice): { move: Move; bestMove: Move; cost: number } => ({
  move: chosen.move,
  bestMove: options[0]!.move,
  cost,
});

/**
 * Choices where one die was best are counted apart from those where two were. Otherwise a pupil who always rolls two
 * would seem to be mostly right.
 */
const toDiceDecision = (open: number[], choice: Choice): Decision<Position, Move> => ({
  ...describeChoice(choice),
  position: { open },
  kind: open.join(),
  ask: 'dice-count',
  habitTest: choice.worstCost
    ? { habit: HABITS.dice, variant: JSON.stringify(choice.options[0]!.move), showed: choice.cost > 0 }
    : undefined,
});

function toTileDecision(rules: Rules, open: number[], dice: number[], choice: Choice): Decision<Position, Move> {
  const best = choice.options[0]!;
  const isTooSmall = (option: ValuedMove): boolean =>
    gap(option.expectedScore, best.expectedScore) > 0 &&
    Math.max(...getShutTiles(option)) < Math.max(...getShutTiles(best));
  return {
    ...describeChoice(choice),
    position: { open, dice },
    kind: `${open.join()} ${rules.shutting === 'any-sum' ? sum(dice) : dice.join()}`,
    ask: 'move',
    habitTest: choice.options.some(isTooSmall)
      ? { habit: HABITS.tiles, variant: '', showed: isTooSmall(choice.chosen) }
      : undefined,
  };
}
