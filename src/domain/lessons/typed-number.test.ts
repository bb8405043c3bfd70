import { describe, expect, test } from '@jest/globals';
import { isCloseEnough } from './closeness.js';
import { COMMA, POINT } from './notation.fixture.js';
import { readNumber } from './typed-number.js';

const isRight = (typed: string, exact: number, tolerance?: number) =>
  isCloseEnough(readNumber(typed, POINT).number!.readings, exact, tolerance);

describe('a typed number', () => {
  test.each<[string, number]>([
    ['1/6', 1 / 6],
    [' 6 / 36 ', 6 / 36],
    ['1 in 6', 1 / 6],
    ['1 OUT  OF 6.', 1 / 6],
    ['1in6', 1 / 6],
    ['1-in-6', 1 / 6],
    ['a 1 in 6 chance', 1 / 6],
    ['1 chance in 6', 1 / 6],
    ['1/6th', 1 / 6],
    ['1\\6', 1 / 6],
    ['6/36 = 1/6', 1 / 6],
    ['1/2=0.5=50%', 0.5],
    ['About 17 times', 17],
    ['≈ 17?', 17],
    ['17 per cent chance', 0.17],
    ['%17', 0.17],
    ['1 000/4', 250],
    ['⅙', 1 / 6],
    ['1½', 1.5],
    ['1 1/2', 1.5],
    ['1 in 1 000', 0.001],
    ['0.167', 0.167],
    ['.167', 0.167],
    ['0,167', 0.167],
    [',167', 0.167],
    ['0·167', 0.167],
    ['0.1666…', 1 / 6],
    ['0.0976...', 0.0976],
    ['0.3...', 1 / 3],
    ['33.3...%', 1 / 3],
    ['33.3% recurring', 1 / 3],
    ['0.0909 recurring', 1 / 11],
    ['0.16\u0307', 1 / 6],
    ['0.1\u030742857\u0307', 1 / 7],
    ['0.0\u03059\u0305', 1 / 11],
    ['0,1(6)', 1 / 6],
    ['0,1 Periode 6', 1 / 6],
    ['-2.(3)', -7 / 3],
    ['0.(9)', 1],
    ['216...', 216],
    ['P(7) = 1/6', 1 / 6],
    ['P(total = 7) ≈ 0.17', 0.17],
    ['Mean: $370', 370],
    ['6/36 = 16.7%', 1 / 6],
    ['1/6 ≈ 0.17', 1 / 6],
    ['1/6 = 0.2', 1 / 6],
    ['0.3... = 1/3', 1 / 3],
    ['1.5 million', 1_500_000],
    ['£250 thousand', 250_000],
    ['1 million pounds', 1_000_000],
    ['1 in 2 million', 1 / 2_000_000],
    ['= 0.5', 0.5],
    ['16.7%', 0.167],
    ['16,7\u202f%', 0.167],
    ['17 per cent', 0.17],
    ['$370', 370],
    ['US$ 370', 370],
    ['370 €', 370],
    ['370 pounds', 370],
    ['£1,250.50', 1250.5],
    ['1.250,50', 1250.5],
    ['1 250,50', 1250.5],
    ["1'250.50", 1250.5],
    ['1,250,000', 1_250_000],
    ['1.250.000', 1_250_000],
    ['12,50,000', 1_250_000],
    ['1,25', 1.25],
    ['1234,567', 1234.567],
    ['−$5', -5],
    ['$-5', -5],
    ['-0', 0],
    ['١٦٫٧٪', 0.167],
    ['١٬٢٥٠', 1250],
    ['\u200f۱/۶', 1 / 6],
    ['１６．７％', 0.167],
  ])('%s is %d in any language', (typed, value) => {
    for (const notation of [POINT, COMMA]) expect(readNumber(typed, notation).number?.value).toBe(value);
  });

  test('that could be read either way follows the language', () => {
    expect(['1,250', '1.250'].map((typed) => readNumber(typed, POINT).number!.value)).toEqual([1250, 1.25]);
    expect(['1,250', '1.250'].map((typed) => readNumber(typed, COMMA).number!.value)).toEqual([1.25, 1250]);
  });

  test.each(
    [
      '',
      ' ',
      '.',
      '%',
      '$',
      'six',
      '1/0',
      '1/2/3',
      '1:5',
      '2²',
      '1e3',
      '0x10',
      '1 2',
      '1,2,3',
      '1.2.3',
      '12,34.5',
    ].concat([
      '--1',
      '50¢',
      '50p',
      '1 or 2',
      '1-2',
      'Infinity',
      '50/50',
      '1 100/200',
      '1/6 = 0.5',
      '1/6 = 0.1',
      '1/6 = 1/5',
      '9,333...',
      '0.16 recurring',
      '3 recurring',
      '1(6)',
      '0.(1)(6)',
      'million',
      '1/2 million',
      '½ million',
      '0..17',
      '1.. 250',
      '0.17 (2)',
      'In per cent = 17',
      'Million: 2',
      '1 million%',
      '2³',
      'P(7)',
      '1 =',
      '2times300',
      '6 times 6',
      'about',
      '17 apples',
      '%17%',
      '9'.repeat(101),
    ]),
  )('"%s" is none', (typed) => expect(readNumber(typed, POINT).number).toBeUndefined());
});

test.each<[number, string, string]>([
  [
    1 / 6,
    '1/6 6/36 0.17 0.16 0.166 0.167 17% 16.6% 0.170 0.16666666666666666',
    '0.2 1/5 0.18 0.(16) 17/100 20% -0.17 16.7',
  ],
  [372.5, '372.5 372 373 370 $372.50', '400 300 380 374'],
  [0.0996, '0.10 0.1 10% 0.099 9.9%', '0.09 1/10'],
  [216, '216 216.0 432/2', '210 220 200 215.9'],
  [1 / 12, '8% 0.08 8.3% 0.083...', '9% 0.1 2/25'],
  [0.0084, '0.84%', '1% 0.008'],
  [1 / 3, '0.3... 0.33 33%', '0.3 30%'],
  [0.35, '0.35...', '0.3... 0.4'],
  [1 / 11, '0.09... 9%', '0.1'],
  [0.125, '0.12 0.13', '0.1 0.14'],
  [1.005, '1.01 1.00 1.0 1', '1.02'],
  [0.5, '0.5 50% ½ 0.500', '0.49'],
  [0, '0 0.00 0% 0/36', '0.001'],
])('for %d, these are right: %s; and these are not: %s', (exact, right, wrong) => {
  const passing = `${right} ${wrong}`.split(' ').filter((typed) => isRight(typed, exact));
  expect(passing).toEqual(right.split(' '));
});

test('a tolerance takes the place of rounding, and includes its ends', () => {
  const within = (typed: string, tolerance: number) => isRight(typed, 0.3, tolerance);
  expect([within('0.4', 0.1), within('0.2', 0.1), within('0.41', 0.1), within('0.30', 0)]).toEqual([
    true,
    true,
    false,
    true,
  ]);
  expect(isRight('0.17', 1 / 6, 0)).toBe(false);
});
