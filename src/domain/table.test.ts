import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { translateSentences } from '../platform/wording.fixture.js';
import { hashSeed, createDraw } from '../sessions/fairness.js';
import type { Seated, Typed } from './game.js';
import { findGame } from './games/registry.js';
import { range } from './numbers.js';
import { setUp } from './setup.js';
import {
  anonymise,
  begin,
  playBotMoves,
  expire,
  join,
  play,
  resign,
  listSeatsToMove,
  getTableStatus,
  type Seat,
  type Table,
} from './table.js';
import type { Verdict } from './verdict.js';

interface Playthrough {
  game: string;
  preset: string;
  rules: object;
  seats: number;
  seed: string;
  commitment: string;
  steps: { move: Seated<Typed>; events: object[] }[];
}

const fixture = new URL('../../test/fixtures/playthroughs.fixture.json', import.meta.url);
const playthroughs = JSON.parse(readFileSync(fixture, 'utf8')) as Playthrough[];

function accepted<T>(verdict: Verdict<T>): T {
  if (!verdict.ok) throw new Error(verdict.refusal.reason.id);
  return verdict.value;
}

function sitDown(gameId: string, asked: { preset?: string; rules?: object }, players: string[], seed = 'any') {
  const game = findGame(gameId)!;
  const seats = players.map((name, seat): Seat => ({ seat, kind: 'player', name, playerId: name, outcome: null }));
  return begin(game, accepted(setUp(game, asked)).rules, seats, createDraw(seed)).table;
}

const golf = (players: string, rules = {}) => sitDown('shut-the-box', { rules }, [...players]);
const tenCases = () => sitDown('deal-or-no-deal', {}, ['A']);
const outcomes = (table: Table) => table.seats.map(({ outcome }) => outcome);

/** Each listed seat rolls two ones. In Golf that first takes the board from 78 to 75, and then misses. */
const afterRolls = (table: Table, ...seats: number[]) =>
  seats.reduce((before, seat) => accepted(play(before, { seat, type: 'roll' }, () => 0)).table, table);

test.each(playthroughs)('$preset with the seed "$seed" replays event for event', (playthrough) => {
  const { game, seats, seed, commitment, steps } = playthrough;
  let table = sitDown(game, playthrough, range(1, seats).map(String), seed);
  for (const { move, events } of steps) {
    const change = accepted(play(table, move, createDraw(seed)));
    expect(change.events).toEqual(events);
    table = change.table;
  }
  expect(listSeatsToMove(table)).toEqual([]);
  expect(hashSeed(seed)).toBe(commitment);
});

test.each([
  ['illegal-move', 'There is no seat 2 in this game', golf('AB'), 2],
  ['illegal-move', 'Seat 0 has resigned', accepted(resign(golf('AB'), 0)).table, 0],
  ['session-finished', 'This game is over', afterRolls(golf('A'), 0, 0), 0],
])('moving and resigning are refused as %s: %s', (code, reason, table, seat) => {
  const refused = { ok: false, refusal: { code, reason } };
  expect(translateSentences(play(table, { seat, type: 'roll' }, () => 0))).toEqual(refused);
  expect(translateSentences(resign(table, seat))).toEqual(refused);
});

test('a shut box that wins at once cuts short the seats with a turn to come', () => {
  const table = afterRolls(golf('AB', { tiles: [1, 2], shutWins: true }), 0);
  expect([outcomes(table), table.result?.winners]).toEqual([['completed', 'cut-short'], [0]]);
});

const OPEN = { kind: 'open', name: null, playerId: null } as const;
const BOT = { kind: 'bot', name: 'Bot', playerId: null, strategy: 'best' } as const;

/** Golf where `_` is an open seat and `*` a bot. */
function golfWith(players: string, rules = {}): Table {
  const table = golf(players, rules);
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, ...{ _: OPEN, '*': BOT }[seat.name!] })) };
}

const joining = (table: Table, name: string) => join(table, { id: name, name });

describe('joining', () => {
  test('fills the first open seat, and the last to join starts the game', () => {
    const second = accepted(joining(golfWith('_A_'), 'B'));
    expect(second.events).toEqual([{ type: 'joined', seat: 0 }]);
    expect([getTableStatus(second.table), listSeatsToMove(second.table)]).toEqual(['waiting', []]);

    const { table } = accepted(joining(second.table, 'C'));
    expect(table).toEqual(golf('BAC'));
    expect(joining(table, 'D')).toMatchObject({ ok: false, refusal: { code: 'session-full' } });
  });

  test('nobody moves or resigns while a seat is open', () => {
    const refused = { ok: false, refusal: { code: 'illegal-move' } };
    expect(play(golfWith('A_'), { seat: 0, type: 'roll' }, () => 0)).toMatchObject(refused);
    expect(resign(golfWith('A_'), 0)).toMatchObject(refused);
  });
});

describe('bots', () => {
  const reply = (table: Table) => playBotMoves({ table, events: [] }, () => 0, 1);

  test('wait for an open seat, then play until it is the turn of a player', () => {
    expect(reply(golfWith('**A_')).events).toEqual([]);
    const { table, events } = reply(accepted(joining(golfWith('**A_'), 'B')).table);
    expect(events.filter(({ type }) => type === 'turn-ended')).toMatchObject([{ seat: 0 }, { seat: 1 }]);
    expect(listSeatsToMove(table)).toEqual([2]);
  });

  test('play no further, and do not win, once every player has resigned', () => {
    const { table, events } = reply(accepted(resign(golfWith('A*'), 0)).table);
    expect([events, outcomes(table), table.result?.winners]).toEqual([[], ['resigned', 'cut-short'], []]);
  });
});

describe('resigning', () => {
  test.each([
    ['before its turn', [], 1, [225, 3 * 78]],
    ['during its turn', [0], 0, [75 + 2 * 78, 225]],
    ['after its turn', [0, 0], 0, [75 + 2 * 78, 225]],
    ['in the last round', [0, 0, 1, 1, 0, 0, 1, 1, 0], 0, [225, 225]],
  ])('%s, a seat scores what it left, and the other plays on to win', (_when, rolls, seat, scores) => {
    const change = accepted(resign(afterRolls(golf('AB', { rounds: 3 }), ...rolls), seat));
    expect(change.events).toEqual([{ type: 'resigned', seat, expired: false }]);
    let { table } = change;
    while (!table.result) table = afterRolls(table, 1 - seat);
    expect(table.result).toEqual({ scores, winners: [1 - seat] });
  });

  test('nobody wins when every seat has resigned', () => {
    const { table } = accepted(resign(accepted(resign(golf('AB', { rounds: 2 }), 1)).table, 0));
    expect([outcomes(table), table.result]).toEqual([['resigned', 'resigned'], { scores: [156, 156], winners: [] }]);
  });

  test('Deal or No Deal pays nothing', () => {
    expect(accepted(resign(tenCases(), 0)).table.result).toEqual({ scores: [0], winners: [] });
  });
});

describe('expiry', () => {
  test.each([
    ['in turn', afterRolls(golf('ABC'), 0, 0, 1), ['completed', 'expired', 'cut-short'], [75, 75, 0], [0]],
    ['with rounds to come', afterRolls(golf('AB', { rounds: 2 }), 0, 0), ['cut-short', 'expired'], [75, 156], []],
    [
      'simultaneous',
      afterRolls(golf('ABC', { turnOrder: 'simultaneous' }), 1, 1, 2),
      ['expired', 'completed', 'expired'],
      [78, 75, 75],
      [1],
    ],
    ['Deal or No Deal', tenCases(), ['expired'], [0], []],
  ])('%s: only the seats that could move resign', (_name, before, expected, scores, winners) => {
    const { table, events } = expire(before);
    expect(outcomes(table)).toEqual(expected);
    expect(events).toEqual([
      ...listSeatsToMove(before).map((seat) => ({ type: 'resigned', seat, expired: true })),
      { type: 'finished', result: { scores, winners } },
    ]);
  });
});

describe('anonymising', () => {
  test("resigns and blanks all of a player's seats, and no others", () => {
    const { table, events } = anonymise(golf('ABA'), 'A');
    const blank = { name: null, playerId: null, outcome: 'resigned' };
    expect(table.seats).toMatchObject([blank, { name: 'B', playerId: 'B', outcome: null }, blank]);
    expect(events.map(({ type }) => type)).toEqual(['resigned', 'anonymised', 'resigned', 'anonymised']);
    expect(listSeatsToMove(table)).toEqual([1]);
  });

  test('ends a game that has nobody left', () => {
    expect(anonymise(tenCases(), 'A').events.at(-1)).toEqual({
      type: 'finished',
      result: { scores: [0], winners: [] },
    });
  });

  test('leaves the result of a finished game alone', () => {
    const { table, events } = anonymise(afterRolls(golf('A'), 0, 0), 'A');
    expect(events).toEqual([{ type: 'anonymised', seat: 0 }]);
    expect(table).toMatchObject({
      seats: [{ name: null, outcome: 'completed' }],
      result: { scores: [75], winners: [0] },
    });
  });
});
