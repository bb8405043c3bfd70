import type { Ask, Solved } from '../../../lessons/teaching.js';
import { sortAscending } from '../../../numbers.js';
import { joinWithAnd, say, type Sentence } from '../../../sentence.js';
import { invalid, type Refused } from '../../../verdict.js';
import { findPositionFault, findWinningField, type Question } from '../coach/analysis.js';
import { explain } from '../coach/explanations.js';
import { countHits, listPositionMoves, rankMoves, type Position, type ValuedMove } from '../coach/moves.js';
import { listHandIndexes } from '../coach/rolls.js';
import { getSolution } from '../coach/solutions.js';
import { gap } from '../coach/solver.js';
import type { Move } from '../play.js';
import type { Rules } from '../rules.js';
import { toTileSet } from '../shutting.js';

const toPosition = (rules: Rules, { open = rules.tiles, dice }: Question): Position => ({
  open: sortAscending(open),
  dice,
});

const moves = (rules: Rules, question: Question): Move[] => listPositionMoves(rules, toPosition(rules, question));

function findQuestionFault(rules: Rules, question: Question, dice?: 'needed' | 'unwanted'): Refused | undefined {
  const winningField = question.goal === 'win' ? 'goal' : findWinningField(question);
  if (winningField) return invalid(winningField, say('shut-the-box.ask.not-to-win'));
  const position = toPosition(rules, question);
  if (!position.open.length) return invalid('open', say('shut-the-box.ask.no-tiles'));
  if (dice === (position.dice ? 'unwanted' : 'needed')) return invalid('dice', say(`shut-the-box.ask.dice-${dice}`));
  return findPositionFault(rules, position);
}

function findBestMoves(rules: Rules, question: Question): Solved<Move> {
  const goal = question.goal === 'shut' ? 'shut' : 'score';
  const position = toPosition(rules, question);
  const options = rankMoves(rules, getSolution(rules), position, goal);
  const best = options[0]!;
  const worth = (option: ValuedMove): number => (goal === 'score' ? option.expectedScore : option.shutProbability);
  const why = (): Sentence[] => {
    if (options.length === 1) return [say('shut-the-box.ask.why.only-move')];
    if (goal === 'shut') return [say('shut-the-box.ask.why.best-chance', { chance: best.shutProbability })];
    // The first sentence would praise a choice that the pupil may not have made.
    return explain(rules, toTileSet(position.open), options, best).slice(1);
  };
  const answer =
    best.move.type === 'shut'
      ? say('shut-the-box.ask.why.tiles', { tiles: joinWithAnd(best.move.tiles) })
      : say('shut-the-box.ask.why.dice', { dice: best.move.diceCount! });
  const ties = options.filter((option) => !gap(worth(option), worth(best)));
  return {
    right: ties.map(({ move }) => move),
    explanation: [answer, ...(ties.length > 1 ? [say('shut-the-box.ask.why.ties')] : []), ...why()],
  };
}

export const asks: Ask<Rules, Question, Move>[] = [
  {
    id: 'move',
    prompt: say('shut-the-box.ask.move'),
    form: 'move',
    marked: true,
    findFault: (rules, question) =>
      findQuestionFault(rules, question, 'needed') ??
      (moves(rules, question).length ? undefined : invalid('dice', say('shut-the-box.ask.no-move'))),
    moves,
    solve: findBestMoves,
  },
  {
    id: 'hits',
    prompt: say('shut-the-box.ask.hits'),
    form: 'chance',
    marked: true,
    findFault: (rules, question) => findQuestionFault(rules, question, 'unwanted'),
    solve(rules, { open = rules.tiles }) {
      const solution = getSolution(rules);
      const hand = solution.hands[listHandIndexes(rules, open)[0]!]!;
      const odds = countHits(solution, hand, toTileSet(open));
      const chance = odds.favourable / odds.outOf;
      return {
        right: chance,
        explanation: [say('shut-the-box.ask.why.hits', { ...odds, dice: hand.diceCount, chance })],
      };
    },
  },
  {
    id: 'shut-probability',
    prompt: say('shut-the-box.ask.shut-probability'),
    form: 'chance',
    marked: true,
    findFault: (rules, question) => findQuestionFault(rules, question),
    solve(rules, question) {
      const chance = rankMoves(rules, getSolution(rules), toPosition(rules, question), 'shut')[0]?.shutProbability ?? 0;
      const why = chance ? say('shut-the-box.ask.why.shuts', { chance }) : say('shut-the-box.ask.why.never-shuts');
      return { right: chance, explanation: [why] };
    },
  },
  {
    id: 'dice-count',
    prompt: say('shut-the-box.ask.dice-count'),
    form: 'move',
    marked: true,
    findFault: (rules, question) =>
      findQuestionFault(rules, question, 'unwanted') ??
      (moves(rules, question).length > 1 ? undefined : invalid('open', say('shut-the-box.ask.no-dice-choice'))),
    moves,
    solve: findBestMoves,
  },
];
