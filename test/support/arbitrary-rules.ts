import fc from 'fast-check';
import { range } from '../../src/domain/numbers.js';

const between = (min: number, max: number) => fc.integer({ min, max });

const shutTheBox = fc
  .record({
    tiles: fc.shuffledSubarray(range(1, 12), { minLength: 1 }),
    diceCount: between(1, 2),
    dieSides: fc.oneof(between(2, 6), between(2, 20)),
    shutting: fc.constantFrom('faces', 'faces-and-total', 'one-face-or-total', 'any-sum'),
    oneDie: fc.constantFrom('never', 'high-tiles-shut', 'low-total'),
    stopOn: fc.constantFrom('nothing', 'double', 'seven'),
    scoring: fc.constantFrom('sum', 'count', 'digits'),
    // Further rounds would only repeat these.
    rounds: between(1, 3),
    shutWins: fc.boolean(),
    turnOrder: fc.constantFrom('in-turn', 'simultaneous'),
  })
  .filter(({ scoring, tiles }) => scoring !== 'digits' || Math.max(...tiles) <= 9)
  .filter(({ diceCount, oneDie, stopOn }) => diceCount === 2 || (oneDie === 'never' && stopOn !== 'double'))
  .filter(({ shutWins, turnOrder }) => !shutWins || turnOrder === 'in-turn');

// The small amounts make repeats likely.
const prize = fc.oneof(between(0, 3), between(0, 1e10));

const dealOrNoDeal = between(3, 26)
  .chain((boxes) => fc.tuple(fc.constant(boxes), fc.subarray(range(1, boxes - 3))))
  .chain(([boxes, offersAfter]) => {
    const schedule = [...offersAfter, boxes - 2].map((opened, round) => opened - (offersAfter[round - 1] ?? 0));
    return fc.record({
      prizes: fc.array(prize, { minLength: boxes, maxLength: 26 }),
      boxes: fc.constant(boxes),
      schedule: fc.constant(schedule),
      offerPercents: fc.array(between(1, 150), { minLength: schedule.length, maxLength: schedule.length }),
      swap: fc.boolean(),
      openDeclines: fc.boolean(),
    });
  });

const generators: Record<string, fc.Arbitrary<object>> = {
  'shut-the-box': shutTheBox,
  'deal-or-no-deal': dealOrNoDeal,
};

/** Complete rules that the game must accept. */
export function arbitraryRules(gameId: string): fc.Arbitrary<object> {
  const generator = generators[gameId];
  if (!generator) throw new Error(`Add a generator of rules for ${gameId} to test/support/arbitrary-rules.ts`);
  return generator;
}
