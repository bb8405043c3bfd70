import fc from 'fast-check';
import type { Trials } from '../../trials.fixture.js';
import { range } from '../../numbers.js';

const between = (min: number, max: number) => fc.integer({ min, max });

// The small amounts make repeats likely.
const prize = fc.oneof(between(0, 3), between(0, 1e10));

const rules = between(3, 26)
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

export const trials: Trials = {
  rules,
  moves: [
    ...range(0, 27).flatMap((box) => ['pick', 'open'].map((type) => ({ type, box }))),
    ...['deal', 'no-deal', 'swap', 'keep'].map((type) => ({ type })),
  ],
  unordered: ['prizes'],
  lookalike({ rules, state }) {
    const { prizes } = rules as { prizes: number[] };
    const { contents, opened } = state as { contents: number[]; opened: number[] };
    const sealed = contents.filter((_, index) => !opened.includes(index + 1));
    sealed.push(sealed.shift()!);
    const wanted = contents.map((prize, index) => (opened.includes(index + 1) ? prize : sealed.shift()!));
    // Works out the draws with which the shuffle gives the wanted order.
    const [pile, draws] = [[...prizes], new Map<string, number>()];
    while (pile.length) {
      const last = pile.length - 1;
      const other = pile.indexOf(wanted[last]!);
      draws.set(`box:${last}`, other);
      pile[other] = pile[last]!;
      pile.pop();
    }
    return (label) => draws.get(label)!;
  },
};
