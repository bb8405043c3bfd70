import { findFirstRepeat } from '../../../numbers.js';
import { say } from '../../../sentence.js';
import { allow, invalid, type Refused, type Verdict } from '../../../verdict.js';
import { listDiceCounts, playerChooses, type Rules } from '../rules.js';
import { toTileSet } from '../shutting.js';
import type { View } from '../state.js';
import { rankMoves, getWorth, type Position, type ValuedMove } from './moves.js';
import { computeDistribution } from './policy.js';
import { ENDED, createStep, type Step } from './rolls.js';
import { getSolution } from './solutions.js';
import { compare, type Goal, type Solution, type Worth } from './solver.js';

export interface Question extends Partial<Position> {
  goal?: Goal;
}

type Distribution = { score: number; probability: number }[];

export interface Analysis extends Worth {
  distribution: Distribution;
  moves: (ValuedMove & { best: boolean })[];
}

export function analyse(rules: Rules, question: Question): Verdict<Analysis> {
  const open = question.open ?? rules.tiles;
  const goal = question.goal ?? 'score';
  const { dice } = question;
  const refused = findPositionFault(rules, { open, dice });
  if (refused) return refused;

  const solution = getSolution(rules);
  const moves = rankMoves(rules, solution, { open, dice }, goal);
  const first = moves[0];
  const worths = first ? moves : [getWorth(solution, toTileSet(open) | ENDED)];
  const shut = first?.move.type === 'shut' ? first.move.tiles : [];
  const from = first ? createStep(toTileSet(open) ^ toTileSet(shut)) : toTileSet(open) | ENDED;
  return allow({
    expectedScore: Math.min(...worths.map(({ expectedScore }) => expectedScore)),
    shutProbability: Math.max(...worths.map(({ shutProbability }) => shutProbability)),
    distribution: computeStepDistribution(solution, goal, from),
    moves: moves.map((move) => ({ ...move, best: compare(goal, move, first!) === 0 })),
  });
}

/** The chance of each score in a whole turn played for the least expected score. */
export const computeBestPlayDistribution = (rules: Rules): Distribution =>
  computeStepDistribution(getSolution(rules), 'score', toTileSet(rules.tiles));

const computeStepDistribution = ({ policies, scores }: Solution, goal: Goal, step: Step): Distribution =>
  [...computeDistribution(policies[goal], scores, step)].map(([score, probability]) => ({ score, probability }));

export function position(rules: Rules, view: View, seat: number): Position | null {
  const { status, open, dice, turnScores } = view.boards[seat]!;
  if (turnScores.length === rules.rounds) return null;
  if (status === 'choosing') return { open, dice: dice! };
  return { open: status === 'rolling' ? open : rules.tiles };
}

export const findPositionFault = (rules: Rules, { open, dice }: Position): Refused | undefined =>
  findOpenTilesFault(rules, open) ?? (dice && findDiceFault(rules, open, dice));

function findOpenTilesFault(rules: Rules, open: number[]): Refused | undefined {
  const stranger = open.find((tile) => !rules.tiles.includes(tile));
  if (stranger !== undefined) return invalid('open', say('shut-the-box.no-tile', { tile: stranger }));
  const repeated = findFirstRepeat(open);
  if (repeated) return invalid('open', say('shut-the-box.tile-listed-twice', { tile: repeated }));
}

function findDiceFault(rules: Rules, open: number[], dice: number[]): Refused | undefined {
  if (!playerChooses(rules)) {
    return invalid('dice', say('shut-the-box.analysis.no-choice'));
  }
  if (!open.length) return invalid('dice', say('shut-the-box.analysis.box-shut'));
  const allowed = listDiceCounts(rules, open);
  if (!allowed.includes(dice.length)) {
    const counts = { dice: rules.diceCount, orOne: allowed.length > 1, asked: dice.length };
    return invalid('dice', say('shut-the-box.analysis.dice-count', counts));
  }
  const wrong = dice.find((die) => die < 1 || die > rules.dieSides);
  if (wrong !== undefined)
    return invalid('dice', say('shut-the-box.analysis.no-face', { sides: rules.dieSides, face: wrong }));
}
