import type { Preset } from '../../game.js';
import type { Rules } from './rules.js';

const inCents = (dollars: number[]): number[] => dollars.map((amount) => Math.round(amount * 100));

const FROM_25 = [
  25, 50, 75, 100, 200, 300, 400, 500, 750, 1e3, 5e3, 10e3, 25e3, 50e3, 75e3, 100e3, 200e3, 300e3, 400e3, 500e3, 750e3,
  1e6,
];

// A released preset's rules never change, or its leaderboard would mix different games.
export const presets: [Preset<Rules>, ...Preset<Rules>[]] = [
  {
    id: 'ten-cases',
    name: 'Ten Cases',
    description:
      'A quick game. After each case you open, the banker offers 90% of the average prize left. Opening another case says no deal.',
    rules: {
      prizes: inCents([0.01, 1, 5, 10, 100, 1e3, 10e3, 100e3, 500e3, 1e6]),
      boxes: 10,
      schedule: [1, 1, 1, 1, 1, 1, 1, 1],
      offerPercents: [90, 90, 90, 90, 90, 90, 90, 90],
      swap: false,
      openDeclines: true,
    },
  },
  {
    id: 'twenty-five-boxes',
    name: 'Twenty-Five Boxes',
    description:
      'There are 25 boxes and 26 prizes, so one prize is in no box, and nobody knows which until the end. After seven offers you may swap your box.',
    rules: {
      prizes: inCents([1, 5, 10, 15, ...FROM_25]),
      boxes: 25,
      schedule: [6, 5, 4, 3, 3, 1, 1],
      offerPercents: [17, 27, 40, 56, 83, 93, 96],
      swap: true,
      openDeclines: false,
    },
  },
  {
    id: 'us-show',
    name: 'US Show',
    description:
      'There are 26 boxes, from one cent to a million dollars. The banker grows more generous over nine offers, and then you may swap your box.',
    rules: {
      prizes: inCents([0.01, 1, 5, 10, ...FROM_25]),
      boxes: 26,
      schedule: [6, 5, 4, 3, 2, 1, 1, 1, 1],
      offerPercents: [17, 27, 40, 51, 62, 74, 83, 93, 96],
      swap: true,
      openDeclines: false,
    },
  },
];
