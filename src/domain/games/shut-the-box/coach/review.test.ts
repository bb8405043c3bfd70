import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { translateSentences } from '../../../../platform/wording.fixture.js';
import { allowed, exhaustiveSearch, expectNear, rulesOf, smallRules, without } from './exhaustive-search.fixture.js';
import { sum } from '../../../numbers.js';
import { createSeededRandom } from '../../../simulation.js';
import { shutTheBox as game } from '../index.js';
import type { Rules } from '../rules.js';
import { coach } from './index.js';

/** Bots play until the end, but for one that resigns or lets the game expire in place of the move numbered `at`. */
function reviewed(rules: Rules, strategies: string[], seed: number, leave?: { at: number; expires: boolean }) {
  const random = createSeededRandom(Uint32Array.of(0x9e3779b9, seed, 0x85ebca6b, 1));
  const draw = (_label: string, n: number) => random(n);
  const happened: object[] = [{ type: 'created' }];
  let state = game.start(rules, strategies.length, draw);
  for (let turn = 0; !state.over; turn++) {
    const movers = game.legalMoves(rules, state).map(({ seat }) => seat);
    const seat = movers[random(movers.length)]!;
    if (turn === leave?.at) {
      state = game.resign(rules, leave.expires ? game.stop(state) : state, seat);
      happened.push({ type: 'resigned', seat }, { type: 'anonymised', seat });
    } else {
      const move = coach.botMove!(rules, game.view(rules, state), seat, strategies[seat]!, random);
      const step = allowed(game.play(rules, state, { seat, ...move }, draw));
      state = step.state;
      happened.push(...step.events);
    }
  }
  const events = happened.map((event, index): any => ({ ...event, number: index + 1 }));
  const history = { events, view: game.view(rules, state), result: game.ending(rules, state)! };
  return { ...history, seats: translateSentences(coach.review(rules, history)) };
}

/** The tiles that a seat had open just before an event. */
function openBefore(rules: Rules, events: any[], number: number) {
  const own = events.slice(0, number - 1).filter(({ seat }) => seat === events[number - 1].seat);
  const turn = own.slice(own.findLastIndex(({ type }) => type === 'turn-ended') + 1);
  return without(
    rules.tiles,
    turn.flatMap(({ tiles }) => tiles ?? []),
  );
}

test('a review splits each result into what was expected, what the dice did and what the choices did', () => {
  const strategies = fc.array(fc.constantFrom(...coach.strategies.map(({ id }) => id)), { minLength: 1, maxLength: 3 });
  const leaving = fc.option(fc.record({ at: fc.nat(12), expires: fc.boolean() }), { nil: undefined });
  const property = fc.property(smallRules, strategies, fc.nat(), leaving, (rules, bots, seed, leave) => {
    const { least, hits, score } = exhaustiveSearch(rules);
    const { seats, events, view, result } = reviewed(rules, bots, seed, leave);
    const scale = rules.rounds * score(rules.tiles);
    expect(seats.map(({ actual }) => actual)).toEqual(result.scores);
    for (const { seat, expected, luck, decisions, actual, accuracy, moves, path } of seats) {
      const rolls = path.filter(({ event }) => events[event - 1].type === 'rolled');
      const swings = rolls.map((point) => {
        const [open, { dice }] = [openBefore(rules, events, point.event), events[point.event - 1]];
        expect(point.hits).toEqual(hits(open, dice.length));
        const [{ favourable, outOf }, next] = [point.hits!, events[point.event]];
        expect(point.story).toContain(`${favourable || 'None'} of the ${outOf} rolls could shut a tile`);
        if (next?.type === 'shut' && next.seat === seat) expect(point.story).toContain(`and ${dice.join(' and ')} was`);
        return least.afterRoll(open, dice) - least.rolling(open, dice.length);
      });
      expectNear(expected, view.boards[seat]!.turnScores.length * least.before(rules.tiles));
      expectNear(luck, sum(swings), scale);
      expectNear(expected + luck + decisions, actual, scale);
      expectNear(path.at(-1)?.value ?? 0, actual, scale);
      expect(moves.filter(({ cost }) => cost < 0)).toEqual([]);
      if (events.some((event) => event.type === 'resigned' && event.seat === seat)) continue;
      expect(decisions).toBe(sum(moves.map(({ cost }) => cost)));
      if (bots[seat] === 'best') expect([decisions, accuracy ?? 100]).toEqual([0, 100]);
    }
  });
  fc.assert(property, { seed: 6074, numRuns: 200 });
});

test('the running record has what the choices cost, and what the worst would have', () => {
  const property = fc.property(smallRules, fc.nat(), (drawn, seed) => {
    const rules = { ...drawn, shutWins: false };
    const { least, diceCounts, options } = exhaustiveSearch(rules);
    const { events } = reviewed(rules, ['random'], seed);
    let [cost, worstCost] = [0, 0];
    for (const { type, number, dice, tiles } of events) {
      if (type !== 'rolled' && (type !== 'shut' || rules.shutting.startsWith('faces'))) continue;
      const open = openBefore(rules, events, number);
      const valueOf = (move: any) => (dice ? least.rolling(open, move) : least.before(without(open, move)));
      const values = (dice ? diceCounts(open) : options(open, events[number - 2].dice)).map(valueOf);
      cost += valueOf(dice?.length ?? tiles) - Math.min(...values);
      worstCost += Math.max(...values) - Math.min(...values);
    }
    const kept = events.reduce((record, event) => coach.followChoices!(rules, record, 0, [event]), null);
    expectNear(kept?.counted.cost ?? 0, cost, 1e3 + worstCost);
    expectNear(kept?.counted.worstCost ?? 0, worstCost, 1e3 + worstCost);
  });
  fc.assert(property, { seed: 6074, numRuns: 200 });
});

test('best play has accuracy 100 and costs nothing, even with nine-digit scores', () => {
  const [seat] = reviewed(rulesOf('traditional-digital', { rounds: 100, shutWins: false }), ['best'], 1).seats;
  expect(seat).toMatchObject({ accuracy: 100, decisions: 0 });
  expect(seat!.moves.map(({ move }) => move)).toEqual(seat!.moves.map(({ bestMove }) => bestMove));
});

test('a game without choices has only its rolls to tell of', () => {
  const { seats, events } = reviewed(rulesOf('golf'), ['best'], 1);
  expect(seats[0]).toMatchObject({ accuracy: null, decisions: 0, moves: [] });
  expect(seats[0]!.path).toHaveLength(events.filter(({ type }) => type === 'rolled').length);
});

test('resigning at once costs all that the turns were likely to shut', () => {
  const [seat] = reviewed(rulesOf('golf', { rounds: 2 }), ['best'], 1, { at: 0, expires: false }).seats;
  expect(seat!.decisions).toBeCloseTo(2 * (78 - 41.711290536), 6);
  expect(seat!.luck).toBe(0);
  expect(seat!.path).toEqual([{ event: 2, value: 156, story: expect.stringContaining('You resigned') }]);
});

test('where a shut box wins, the path knows only the turns begun so far', () => {
  const games = [1, 2, 3, 4].map((seed) => reviewed(rulesOf('lucky-7'), ['best'], seed).seats[0]!);
  expect(Math.max(...games.map(({ actual }) => actual))).toBeGreaterThan(1);
  for (const { path, actual } of games) {
    expect(path.map(({ value }) => value)).toEqual(path.map((_, index) => Math.min(index + 1, actual)));
    expect(path.at(-1)!.story).toMatch(/^6 of the 36 rolls could shut a tile, and \d and \d was one of them\.$/);
    for (const { story } of path.slice(0, -1)) expect(story).toMatch(/, but \d and \d was not one of them\.$/);
  }
});

const COUNT =
  /With (?:(one die|two dice)|([\d, and]+) left), (only )?(\d+|none) of the (\d+) rolls( of one die)?(?:, which is (\d+) of (\d+),)?/g;
const ACTION = /(?:shutting ((?:\d+(?:, | and )?)+)|rolling (one die|two dice))/g;
const numbersIn = (text: string) => text.match(/\d+/g)!.map(Number);

test.each<[string, object]>([
  ['traditional', {}],
  ['traditional-missionary', { stopOn: 'double' }],
  ['traditional-digital', { tiles: [1, 2, 3, 4, 5, 6, 7] }],
  ['thai', { tiles: [1, 2, 3, 4, 5, 6, 8], oneDie: 'low-total' }],
  ['traditional-2012', { tiles: [1, 2, 3, 4, 5, 6, 7], dieSides: 8, scoring: 'count' }],
])('in %s, costs, accuracy and all that an explanation says survive a recount', (preset, changes) => {
  const rules = rulesOf(preset, { ...changes, rounds: 60, shutWins: false });
  const { least, hits, options, diceCounts, score } = exhaustiveSearch(rules);
  const { seats, events } = reviewed(rules, ['random'], 7);
  const marks = [];
  const pointsAway = new Set<boolean>();
  for (const { event, move, cost, explanation } of seats[0]!.moves) {
    const open = openBefore(rules, events, event);
    const worth = (choice: number | number[]) =>
      Array.isArray(choice) ? least.before(without(open, choice)) : least.rolling(open, choice);
    const values = (move.type === 'roll' ? diceCounts(open) : options(open, events[event - 2].dice)).map(worth);
    const [best, worst] = [Math.min(...values), Math.max(...values)];
    const chosen = worth(move.type === 'roll' ? move.diceCount! : move.tiles);
    expectNear(cost, chosen - best, worst);
    if (worst - best > 1e-9) marks.push((100 * (worst - chosen)) / (worst - best));

    const named = [...explanation.matchAll(ACTION)].map(([, tiles, dice]) =>
      tiles ? numbersIn(tiles) : dice === 'one die' ? 1 : 2,
    );
    const [better, worse] = [named[0]!, named[1]!];
    const lead = worth(worse) - best;
    expectNear(worth(better), best);
    expect(/^(There was a better move|Very close)/.test(explanation)).toBe(cost > 0);
    expect(explanation.includes('as good as')).toBe(worst - best < 1e-9);
    expect(explanation).not.toMatch(/(?<!\.\d*)\d{4}|,\d{3}\.\d/);
    if (worst - best < 1e-9) continue;
    expect(explanation.includes('almost equal')).toBe(lead < worth(worse) / 200);
    if (explanation.includes('almost equal')) continue;
    const figures = /about ([\d.,]+) instead of ([\d.,]+)\.$/.exec(explanation)!.slice(1);
    const [low, high] = figures.map((figure) => Number(figure.replaceAll(',', '')));
    expect(low).toBeLessThan(high!);
    expect(Math.max(Math.abs(low! - best), Math.abs(high! - worth(worse)))).toBeLessThan(high! < 1000 ? 0.0501 : 0.501);

    const counts = [...explanation.matchAll(COUNT)];
    const [first, second] = counts.map(([, dice, left, , count, outOf, oneDie, scaled, most], index) => {
      const diceCount = dice === 'one die' || oneDie ? 1 : rules.diceCount;
      const odds = hits(left ? numbersIn(left) : open, diceCount);
      expect(left ? without(open, numbersIn(left)) : diceCount).toEqual(named[index]);
      expect({ favourable: count === 'none' ? 0 : Number(count), outOf: Number(outOf) }).toEqual(odds);
      expect(Boolean(scaled)).toBe(odds.favourable > 0 && odds.outOf < Number(counts[1 - index]![5]));
      if (scaled) expect([Number(scaled), Number(most)]).toEqual([odds.favourable * odds.outOf, odds.outOf ** 2]);
      return odds.favourable / odds.outOf;
    });
    const countsTell = counts.length > 0 && first! > second!;
    if (counts.length) expect(first).not.toBe(second);
    if (counts[1]?.[3]) expect(countsTell).toBe(true);
    expect(explanation.includes('not the whole story')).toBe(counts.length > 0 && !countsTell);
    pointsAway.add(!countsTell);
    if (countsTell || !Array.isArray(better) || !Array.isArray(worse)) continue;
    const [, kept, instead] = /keeps (.+) open instead of ((?:\d+(?:, | and )?)+)/.exec(explanation)!;
    expect([numbersIn(kept!), numbersIn(instead!)]).toEqual([without(worse, better), without(better, worse)]);
    const shorter = rules.scoring === 'digits' && better.length > worse.length;
    expect(explanation.includes('shorter number')).toBe(shorter);
    const scoresLess = score(without(open, better)) < score(without(open, worse));
    expect(explanation.includes('the tiles left score')).toBe(scoresLess && !shorter);
  }
  expectNear(seats[0]!.accuracy!, sum(marks) / marks.length);
  expect(pointsAway.size).toBe(2);
});
