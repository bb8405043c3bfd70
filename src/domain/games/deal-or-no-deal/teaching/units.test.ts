import { expect, test } from '@jest/globals';
import { answersIn, figuresIn } from '../../../lessons/unit-plan.fixture.js';
import { coach, type Analysis } from '../coach/index.js';
import { presets } from '../presets.js';
import { units } from './units.js';

test('every figure in "Is the banker’s offer fair?" is the coach\'s', () => {
  const [unit] = units;
  const { preset, games, questions } = unit!.assignments[0]!;
  const { rules } = presets.find(({ id }) => id === preset)!;
  const at = (unrevealed?: number[]) => (coach.analyse(rules, { unrevealed }) as { value: Analysis }).value;
  const meanOf = (strategy: string, round?: number): number =>
    (coach.simulate(rules, { strategy, round, games: 1 }, Uint32Array.of(1, 2, 3, 4)) as any).value.exactMean;
  const toADollar = (cents: number) => 100 * Math.round(cents / 100);
  const inDollars = (prizes: number[]) => prizes.map((cents) => `$${(cents / 100).toLocaleString('en')}`);
  const [small, large] = questions.flatMap((one) =>
    'ask' in one && one.ask === 'move' ? [one.position.unrevealed!] : [],
  ) as [number[], number[]];
  const pair = [100_00, 1000_00];

  expect(large).toEqual(small.map((prize) => 1000 * prize));
  expect(figuresIn(unit!)).toEqual({
    games,
    boxes: rules.boxes,
    prizes: inDollars(rules.prizes),
    mean: toADollar(meanOf('keep')),
    median: at().median,
    belowMean: rules.prizes.filter((prize) => prize < at().mean).length,
    share: at(large).offer! / at(large).mean,
    firstOfferMean: toADollar(meanOf('deal-in-round', 1)),
    few: small.length,
    small: inDollars(small),
    smallMean: at(small).mean,
    smallOffer: at(small).offer,
    smallBeats: at(small).beatsOffer!.favourable,
    large: inDollars(large),
    largeOffer: at(large).offer,
    scale: at(large).offer! / at(small).offer!,
    pair: inDollars(pair),
    pairMean: at(pair).mean,
    pairOffer: at(pair).offer,
  });
  expect(answersIn(unit!)).toEqual([at(pair).offer! / 100, 'The one who never deals']);
});
