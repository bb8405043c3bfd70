import { NO_CHOICES, addChoice } from '../../../choices.js';
import type { ChoiceCosts, ChoiceRecord } from '../../../coach.js';
import type { Event } from '../play.js';
import { hasChoices, playerChooses, computeScore, type Rules } from '../rules.js';
import { toTileSet, listTiles, type TileSet } from '../shutting.js';
import type { View } from '../state.js';
import { position } from './analysis.js';
import { rankMoves, type ValuedMove } from './moves.js';
import { getSolution } from './solutions.js';
import { gap } from './solver.js';

/** A move that was made, among all that could have been. */
export interface Choice {
  /** Best first. */
  options: ValuedMove[];
  chosen: ValuedMove;
  cost: number;
  worstCost: number;
}

interface TurnRecord extends ChoiceRecord {
  open: TileSet;
  dice: number[];
  /** `counted`, and the turn in hand, which counts only once it is scored. */
  made: ChoiceCosts;
}

export const listOptions = (rules: Rules, open: TileSet, dice?: number[]): ValuedMove[] =>
  rankMoves(rules, getSolution(rules), { open: listTiles(open), dice }, 'score');

export const judgeDiceChoice = (rules: Rules, open: TileSet, dice: number[]): Choice =>
  judgeChoice(listOptions(rules, open), ({ move }) => move.type === 'roll' && move.diceCount === dice.length);

export const judgeTileChoice = (rules: Rules, open: TileSet, dice: number[], shut: TileSet): Choice =>
  judgeChoice(listOptions(rules, open, dice), ({ move }) => move.type === 'shut' && toTileSet(move.tiles) === shut);

function judgeChoice(options: ValuedMove[], wasMade: (option: ValuedMove) => boolean): Choice {
  const chosen = options.find(wasMade)!;
  const costOf = ({ expectedScore }: ValuedMove): number => gap(expectedScore, options[0]!.expectedScore);
  return { options, chosen, cost: costOf(chosen), worstCost: costOf(options.at(-1)!) };
}

export function followChoices(
  rules: Rules,
  before: TurnRecord | null,
  seat: number,
  events: (Event | { type: 'resigned'; seat: number })[],
): TurnRecord | null {
  if (!hasChoices(rules)) return null;
  const all = toTileSet(rules.tiles);
  let { open, dice, made, counted } = before ?? { open: all, dice: [], made: NO_CHOICES, counted: NO_CHOICES };
  const count = ({ cost, worstCost }: Choice): ChoiceCosts => addChoice(made, cost, worstCost);
  for (const event of events.filter((event) => event.seat === seat)) {
    if (event.type === 'rolled') {
      dice = event.dice;
      if (rules.oneDie !== 'never') made = count(judgeDiceChoice(rules, open, dice));
    } else if (event.type === 'shut') {
      if (playerChooses(rules)) made = count(judgeTileChoice(rules, open, dice, toTileSet(event.tiles)));
      open ^= toTileSet(event.tiles);
    } else if (event.type === 'turn-ended' || event.type === 'resigned') {
      [open, counted] = [all, made];
    }
  }
  return { open, dice, made, counted };
}

/** The turn in hand is scored as it stands, and each later one with every tile open. */
export function resignationCost(rules: Rules, view: View, seat: number): number {
  const at = position(rules, view, seat);
  if (!at) return 0;
  const lossAt = (open: number[], dice?: number[]): number =>
    gap(computeScore(rules, open), listOptions(rules, toTileSet(open), dice)[0]!.expectedScore);
  const laterTurns = rules.rounds - view.boards[seat]!.turnScores.length - 1;
  return lossAt(at.open, at.dice) + laterTurns * lossAt(rules.tiles);
}
