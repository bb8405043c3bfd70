import assert from 'node:assert';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CATALOGUES } from '../generated/catalogues.js';
import { translateSentences } from '../platform/wording.fixture.js';
import { createDraw } from '../sessions/fairness.js';
import { computeAccuracy, followChoices, NO_CHOICES } from './choices.js';
import type { Draw, Game } from './game.js';
import { games } from './games/registry.js';
import {
  findMarkingKey,
  markAnswer,
  readAnswer,
  normaliseQuestion,
  solveQuestion,
  type Question,
  type Subject,
} from './lessons/questions.js';
import { POINT as NOTATION } from './lessons/notation.fixture.js';
import { sentencesIn } from './lessons/unit-plan.fixture.js';
import { sortAscending, range, sum } from './numbers.js';
import { replay } from './replay.js';
import { setUp } from './setup.js';
import {
  begin,
  expire,
  legalMoves,
  play,
  resign,
  listSeatsToMove,
  type TableChange,
  type Seat,
  type Table,
} from './table.js';
import type { Trials } from './trials.fixture.js';

const SEED = 6074;
const MOST_MOVES = 2000;
const PERCENT = { style: 'percent', minimumSignificantDigits: 2, maximumSignificantDigits: 3 } as const;

const trials: Record<string, Trials> = {};
for (const { id } of games) trials[id] = (await import(`./games/${id}/trials.fixture.js`)).trials;

/** A game's own moves, and those of other games that have another name. */
function anyMoves({ id }: Game) {
  const own = trials[id]!.moves;
  const others = Object.values(trials).flatMap(({ moves }) => moves);
  const names = new Set(own.map(({ type }) => type));
  return [...own, ...others.filter(({ type }) => !names.has(type))];
}

const json = JSON.stringify;

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const markGiven = (subject: Subject, question: Question, value: unknown) =>
  markAnswer(accepted(readAnswer(subject, question, value, NOTATION)), findMarkingKey(subject, question, NOTATION));

function accepted<T>(verdict: { ok: true; value: T } | { ok: false; refusal: object }): T {
  if (!verdict.ok) throw new Error(`Refused: ${json(verdict.refusal)}`);
  return verdict.value;
}

/** Plays to the end at random. Everything is frozen on the way, so a change in place throws. */
function playOut(game: Game, rules: object, seed: string) {
  const choose = createDraw(`player ${seed}`);
  const anyOf = <T>(label: string, items: T[]) => items[choose(label, items.length)]!;
  const seats = range(0, anyOf('seats', range(game.seats.min, game.seats.max)) - 1).map((seat): Seat => ({
    seat,
    kind: 'player',
    name: `Seat ${seat}`,
    playerId: `${seat}`,
    outcome: null,
  }));
  const mayLeave = choose('leaves', 3) === 0;
  const anyAction = (table: Table, step: number) => {
    const whim = mayLeave ? choose(`whim:${step}`, 30) : -1;
    const playing = table.seats.filter(({ outcome }) => !outcome);
    if (whim === 0) return (at: Table) => expire(at);
    if (whim === 1 || whim === 2) return (at: Table) => accepted(resign(at, anyOf(`seat:${step}`, playing).seat));
    expect(legalMoves(table)).not.toEqual([]);
    return (at: Table, draw: Draw) => accepted(play(at, anyOf(`move:${step}`, legalMoves(table)), draw));
  };

  const draw = createDraw(seed);
  const actions: ((table: Table, draw: Draw) => ReturnType<typeof begin>)[] = [];
  const changes = [frozen(begin(game, frozen(rules), seats, draw))];
  for (let { table } = changes[0]!; !table.result; { table } = changes.at(-1)!) {
    if (actions.length > MOST_MOVES) throw new Error('The game does not end');
    actions.push(anyAction(table, actions.length));
    changes.push(frozen(actions.at(-1)!(table, draw)));
  }
  const playAgain = (steps: number, chance: Draw) => {
    const replayed = [begin(game, rules, seats, chance)];
    for (const action of actions.slice(0, steps)) replayed.push(action(replayed.at(-1)!.table, chance));
    return replayed;
  };
  return { draw, actions, changes, playAgain, anyOf };
}

const triedAt = (table: Table, seat: number, draw: Draw) =>
  anyMoves(table.game).map((move) => ({ move: { seat, ...move }, verdict: play(table, { seat, ...move }, draw) }));

/** What a lesson is given of a game after these changes. */
function playSoFar(changes: TableChange[]) {
  const { game, rules, state, result } = changes.at(-1)!.table;
  const events = changes.flatMap(({ events }) => events).map((event, index) => ({ ...event, number: index + 1 }));
  return { events, view: game.view(rules, state), result };
}

const checks: Record<string, (played: ReturnType<typeof playOut>) => void> = {
  'listed moves are accepted, and others refused with a reason': ({ changes, draw, anyOf }) => {
    for (const [step, { table }] of changes.entries()) {
      const listed = legalMoves(table);
      const known = new Set(listed.map((move) => json(move)));
      const seats = [...listSeatsToMove(table).slice(0, 1), anyOf(`other:${step}`, range(-1, table.seats.length))];
      const misjudged = seats
        .flatMap((seat) => triedAt(table, seat, draw))
        .filter(
          ({ move, verdict }) =>
            !known.has(json(move)) && (verdict.ok || !/^[A-Z].+ /.test(translateSentences(verdict.refusal.reason))),
        );
      expect({
        misjudged,
        refused: listed.filter((move) => !play(table, move, draw).ok),
        repeats: listed.length - known.size,
      }).toEqual({ misjudged: [], refused: [], repeats: 0 });
    }
  },

  'play ends once, with a score and an outcome for every seat': ({ changes }) => {
    const { table } = changes.at(-1)!;
    const events = changes.flatMap((change) => change.events);
    expect(events.slice(events.findIndex(({ type }) => type === 'finished'))).toEqual([
      { type: 'finished', result: table.result },
    ]);
    expect(table.game.legalMoves(table.rules, table.state)).toEqual([]);
    expect(table.result!.scores.map((score) => Number.isSafeInteger(score) && score >= 0)).toEqual(
      table.seats.map(() => true),
    );
    expect(table.seats.map(({ outcome }) => outcome)).not.toContain(null);
    for (const winner of table.result!.winners) expect(table.seats[winner]!.outcome).toBe('completed');
  },

  'a game stored as JSON plays on unchanged': ({ changes, actions, draw }) => {
    for (const [step, action] of actions.entries()) {
      const { game, ...kept } = changes[step]!.table;
      const stored = JSON.parse(json(kept)) as typeof kept;
      expect(stored.state).toStrictEqual(kept.state);
      expect(action({ game, ...stored }, draw)).toEqual(changes[step + 1]);
    }
  },

  'the events give back the state at any point': ({ changes, draw, anyOf }) => {
    const steps = anyOf('steps', range(1, changes.length - 1));
    const { table } = changes[steps - 1]!;
    const events = changes.slice(0, steps).flatMap((change) => change.events);
    expect(replay(table, events, draw)).toEqual(table.state);
  },

  'real dice that show the same faces give the same game, with nothing drawn': ({ changes, anyOf }) => {
    const { realDice } = changes[0]!.table.game;
    if (!realDice) return;
    const noDraw: Draw = (label) => assert.fail(`Drew ${label}`);
    const withRealDice = (step: number): Table => ({ ...changes[step]!.table, realDice: true });
    for (const [step, { events }] of changes.entries()) {
      const roll = events[0] && realDice.findRoll(events[0]);
      if (!roll) continue;
      expect(accepted(play(withRealDice(step - 1), roll, noDraw))).toEqual({ table: withRealDice(step), events });
      expect(play(changes[step - 1]!.table, roll, noDraw).ok).toBe(false);
    }
    const steps = anyOf('steps', range(1, changes.length - 1));
    const events = changes.slice(0, steps).flatMap((change) => change.events);
    expect(replay(withRealDice(steps - 1), events, noDraw)).toEqual(changes[steps - 1]!.table.state);
  },

  'the review adds up, and agrees with the accuracy kept move by move': ({ changes }) => {
    const { game, rules, result } = changes.at(-1)!.table;
    const reviews = game.coach.review(rules, { ...playSoFar(changes), result: result! });
    const records = changes.reduce((before, { table, events }) => followChoices(table, before, events), [] as any[]);
    expect(reviews.map(({ actual }) => actual)).toEqual(result!.scores);
    for (const { seat, expected, luck, decisions, actual, accuracy } of reviews) {
      expect(Math.abs(expected + luck + decisions - actual)).toBeLessThan(1e-9 * (1 + expected + actual));
      expect(computeAccuracy(records[seat]?.counted ?? NO_CHOICES)).toBe(accuracy);
    }
  },

  'a lesson finds the choices that a mark counts, can ask each, and has a cell for every column': ({
    changes,
    anyOf,
  }) => {
    const { game, rules, seats } = changes.at(-1)!.table;
    const { teaching } = game;
    const { seat } = anyOf('studied', seats);
    const records = changes.reduce((before, { table, events }) => followChoices(table, before, events), [] as any[]);
    const decisions = teaching.decisions(rules, playSoFar(changes), seat);
    const { cost } = records[seat]?.counted ?? NO_CHOICES;
    expect(Math.abs(sum(decisions.map(({ cost }) => cost)) - cost)).toBeLessThan(1e-9 * (1 + cost));
    for (const { position, ask, move, bestMove, cost, habitTest } of decisions) {
      const question = accepted(
        normaliseQuestion({ game, rules }, { kind: 'position', when: 'after', position, ask }, NOTATION),
      );
      const isRight = (value: object) => markGiven({ game, rules }, question, value);
      expect([isRight(bestMove), isRight(move)]).toEqual([true, cost === 0]);
      if (habitTest) expect(teaching.habits).toContain(habitTest.habit);
    }
    for (const played of [changes, changes.slice(0, anyOf('steps', range(1, changes.length)))]) {
      const rows = teaching.rows(rules, playSoFar(played), seat);
      const isSound = (row: unknown[]) =>
        row.length === teaching.columns.length && !row.includes(undefined) && !row.includes(NaN);
      expect(rows.filter((row) => !isSound(row))).toEqual([]);
    }
  },

  'whatever can be asked of a position is explained, and its own solution is marked right': ({ changes, anyOf }) => {
    const { table } = anyOf('asked', changes.slice(0, -1));
    const { game, rules, state } = table;
    const position = game.coach.position(rules, game.view(rules, state), listSeatsToMove(table)[0]!)!;
    for (const { id, form, marked, moves } of game.teaching.asks) {
      const question: Question = { kind: 'position', when: 'before', position, ask: id };
      if (!normaliseQuestion(table, question, NOTATION).ok) continue;
      const { right, explanation } = solveQuestion(table, question, NOTATION);
      expect(translateSentences(explanation)).toMatch(/^[A-Z].+\.$/);
      if (form === 'chance' && right)
        expect(translateSentences(explanation)).toContain(` ${(right as number).toLocaleString('en', PERCENT)}`);
      expect([right !== null, !!moves]).toEqual([marked, form === 'move']);
      for (const value of [right ?? []].flat()) expect(markGiven(table, question, value)).toBe(true);
    }
  },

  'nothing a player sees depends on a sealed box or a future roll': ({ changes, actions, draw, playAgain, anyOf }) => {
    const steps = anyOf('steps', range(0, actions.length - 1));
    const seenWith = (chance: Draw) => {
      const replayed = playAgain(steps, chance);
      const { table: last } = replayed.at(-1)!;
      return {
        history: replayed.map(({ table, events }) => [
          events,
          table.game.view(table.rules, table.state),
          legalMoves(table),
        ]),
        refusals: triedAt(last, listSeatsToMove(last)[0]!, chance).filter(({ verdict }) => !verdict.ok),
      };
    };
    const used = new Set<string>();
    playAgain(steps, (label, n) => (used.add(label), draw(label, n)));
    const { table } = changes[steps]!;
    const otherFuture: Draw = (label, n) => (draw(label, n) + (used.has(label) ? 0 : 1)) % n;
    expect(seenWith(trials[table.game.id]!.lookalike?.(table) ?? otherFuture)).toEqual(seenWith(draw));
  },
};

describe.each(games)('$name', (game) => {
  const seeds = fc.noBias(fc.nat()).map(String);

  describe.each(Object.entries(checks))('%s', (_name, check) => {
    test('under random rules', () => {
      const property = fc.property(trials[game.id]!.rules, seeds, (rules, seed) =>
        check(playOut(game, accepted(setUp(game, { rules })).rules, seed)),
      );
      fc.assert(property, { seed: SEED, numRuns: 30 });
    });

    test('under every preset', () => {
      for (const { rules } of game.presets) {
        fc.assert(
          fc.property(seeds, (seed) => check(playOut(game, rules, seed))),
          { seed: SEED + json(rules).length, numRuns: 2 },
        );
      }
    });
  });

  test('each unit takes 40 minutes, asks what can be asked, and has its figures as values', () => {
    for (const unit of game.teaching.units) {
      expect(sum(unit.notes.map(({ minutes = 0 }) => minutes))).toBe(40);
      const texts = sentencesIn(unit).map(({ id }) => CATALOGUES.en[id]);
      expect(texts.filter((text) => /\d/.test(text))).toEqual([]);
      for (const { preset, rules: overrides, questions } of unit.assignments) {
        const { rules } = accepted(setUp(game, { preset, rules: overrides }));
        for (const question of questions) accepted(normaliseQuestion({ game, rules }, question as Question, NOTATION));
      }
    }
  });

  test.each(game.presets)('$id is not custom, even with its lists in another order', ({ id, rules }) => {
    const reordered = Object.entries(rules as Record<string, number[]>)
      .filter(([field]) => trials[game.id]!.unordered.includes(field))
      .map(([field, values]) => [field, sortAscending(values).toReversed()] as const);
    expect(accepted(setUp(game, { preset: id, rules: Object.fromEntries(reordered) }))).toEqual({
      preset: id,
      rules,
      custom: false,
    });
  });
});
