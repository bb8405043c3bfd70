import { expect, test } from '@jest/globals';
import type { Random } from '../../../coach.js';
import type { Game } from '../../../game.js';
import { Insights } from '../../../lessons/insights.js';
import { range, sum } from '../../../numbers.js';
import { createSeededRandom } from '../../../simulation.js';
import { begin, legalMoves, play, resign, type TableChange, type Seat, type Table } from '../../../table.js';
import { shutTheBox } from '../index.js';

const PUPILS = 100;
const game: Game = shutTheBox;
const { rules } = game.presets.find(({ id }) => id === 'traditional')!;
const seat: Seat = { seat: 0, kind: 'player', name: 'Bot', playerId: 'bot', outcome: null };

interface Bot {
  /** One of the coach's strategies, or for dice `one`. */
  tiles?: string;
  dice?: string;
  /** How often in a hundred it moves at random instead, and how often it gives a game up. */
  slips?: number;
  quits?: number;
}

function moveOf({ tiles = 'best', dice = 'best', slips = 0 }: Bot, table: Table, random: Random) {
  const moves = legalMoves(table);
  const strategy = random(100) < slips ? 'random' : moves[0]!.type === 'roll' ? dice : tiles;
  if (strategy === 'one') return moves.find(({ diceCount }: any) => diceCount === 1) ?? moves[0]!;
  return { ...game.coach.botMove!(rules, game.view(rules, table.state), 0, strategy, random), seat: 0 };
}

function playOne(bot: Bot, random: Random) {
  const draw = (_: string, n: number) => random(n);
  const quits = random(100) < (bot.quits ?? 0);
  let { table, events } = begin(game, rules, [seat], draw);
  while (!table.result) {
    const verdict = quits ? resign(table, 0) : play(table, moveOf(bot, table, random), draw);
    const change = (verdict as { value: TableChange }).value;
    [table, events] = [change.table, [...events, ...change.events]];
  }
  const numbered = events.map((event, index) => ({ ...event, number: index + 1 }));
  const played = { events: numbered, view: game.view(rules, table.state), result: table.result };
  return { decisions: game.teaching.decisions(rules, played, 0), gaveUp: table.seats[0]!.outcome === 'resigned' };
}

/** For how many of a hundred such pupils each habit is named, after so many games each. */
function named(bot: Bot, games: number) {
  const random = createSeededRandom(Uint32Array.of(0x9e3779b9, 0x243f6a88, 0xb7e15162, games));
  const insights = new Insights();
  const counts: Record<string, number> = {};
  for (const pupil of range(1, PUPILS).map(String)) {
    for (let count = 0; count < games; count++) {
      const { decisions, gaveUp } = playOne(bot, random);
      insights.add(pupil, decisions, gaveUp);
    }
    for (const habit of insights.habitsOf(pupil)) counts[habit] = (counts[habit] ?? 0) + 1;
  }
  return counts;
}

test.each<[string, Bot, number]>([
  ['small-tiles-first', { tiles: 'most-tiles' }, 5],
  ['wrong-dice-count', { dice: 'highest-tiles' }, 20],
  ['wrong-dice-count', { dice: 'one' }, 20],
  ['gives-up', { quits: 80 }, 5],
])('%s, and nothing else, is named for most bots like %j within %d games', (habit, bot, games) => {
  const counts = named(bot, games);
  expect(Object.keys(counts)).toEqual([habit]);
  expect(counts[habit]).toBeGreaterThanOrEqual(0.85 * PUPILS);
});

test.each<[Bot, number]>([
  [{}, 0],
  [{ tiles: 'highest-tiles' }, 0],
  [{ slips: 20 }, 5],
  [{ quits: 10 }, 5],
])('bots like %j have no habit, and at most %d in a hundred are said to', (bot, most) => {
  for (const games of [3, 10]) expect(sum(Object.values(named(bot, games)))).toBeLessThanOrEqual(most);
});

test('two games given up are too little evidence, and three are enough', () => {
  expect([2, 3].map((games) => named({ quits: 100 }, games))).toEqual([{}, { 'gives-up': PUPILS }]);
});
