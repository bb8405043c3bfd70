import type { Preset } from '../../game.js';
import { range } from '../../numbers.js';
import type { Rules } from './rules.js';

const classroom: Rules = {
  tiles: range(1, 12),
  diceCount: 2,
  dieSides: 6,
  shutting: 'faces-and-total',
  oneDie: 'never',
  stopOn: 'nothing',
  scoring: 'sum',
  rounds: 1,
  shutWins: false,
  turnOrder: 'in-turn',
};

const pub: Rules = { ...classroom, tiles: range(1, 9), shutting: 'any-sum', oneDie: 'high-tiles-shut', shutWins: true };

// A released preset's rules never change, or its leaderboard would mix different games.
export const presets: [Preset<Rules>, ...Preset<Rules>[]] = [
  {
    id: 'golf',
    name: 'Golf',
    description:
      'Each roll shuts the tiles that match either die or their total. Your score is the sum of the tiles left.',
    rules: classroom,
  },
  {
    id: 'missionary',
    name: 'Missionary',
    description: 'Like Golf, but your score is the number of tiles left.',
    rules: { ...classroom, scoring: 'count' },
  },
  {
    id: 'unlucky-7',
    name: 'Unlucky 7',
    description: 'Like Golf, but there is no tile 7, and rolling a total of 7 ends your turn.',
    rules: { ...classroom, tiles: [...range(1, 6), ...range(8, 12)], stopOn: 'seven' },
  },
  {
    id: 'three-down-extreme',
    name: '3 Down Extreme',
    description: 'Like Golf, but you start without tiles 1, 2 and 3.',
    rules: { ...classroom, tiles: range(4, 12) },
  },
  {
    id: 'against-all-odds',
    name: 'Against All Odds',
    description: 'Like Golf, with only the odd tiles.',
    rules: { ...classroom, tiles: [1, 3, 5, 7, 9, 11] },
  },
  {
    id: 'even-stevens',
    name: 'Even Stevens',
    description: 'Like Golf, with only the even tiles.',
    rules: { ...classroom, tiles: [2, 4, 6, 8, 10, 12] },
  },
  {
    id: 'thai',
    name: 'Thai',
    description: 'After each roll you choose one tile to shut: it must match one die or the total.',
    rules: { ...classroom, shutting: 'one-face-or-total' },
  },
  {
    id: 'digital',
    name: 'Digital',
    description: 'Like Golf on tiles 1 to 9, but the tiles left are read as one number: 1, 2 and 5 score 125.',
    rules: { ...classroom, tiles: range(1, 9), scoring: 'digits' },
  },
  {
    id: '2012',
    name: '2012',
    description: 'Like Golf, with two twenty-sided dice.',
    rules: { ...classroom, dieSides: 20 },
  },
  {
    id: 'lucky-7',
    name: 'Lucky 7',
    description: 'There is only tile 7. Take turns to roll: the first 7 wins, and your score counts your misses.',
    rules: { ...classroom, tiles: [7], scoring: 'count', rounds: 200, shutWins: true },
  },
  {
    id: 'nrich',
    name: 'NRICH',
    description:
      'Each roll shuts the tiles that match a die, and a double ends your turn. Can this box ever be shut? How would you improve the rules?',
    rules: { ...classroom, shutting: 'faces', stopOn: 'double' },
  },
  {
    id: 'traditional',
    name: 'Traditional',
    description:
      'On tiles 1 to 9, shut any tiles that add up to your roll. Once 7, 8 and 9 are shut you may roll one die. Shutting the box wins at once.',
    rules: pub,
  },
  {
    id: 'traditional-missionary',
    name: 'Traditional Missionary',
    description: 'Like Traditional, but your score is the number of tiles left.',
    rules: { ...pub, scoring: 'count' },
  },
  {
    id: 'traditional-digital',
    name: 'Traditional Digital',
    description: 'Like Traditional, but the tiles left are read as one number: 1, 2 and 5 score 125.',
    rules: { ...pub, scoring: 'digits' },
  },
  {
    id: 'traditional-unlucky-7',
    name: 'Traditional Unlucky 7',
    description: 'Like Traditional, but rolling a total of 7 ends your turn.',
    rules: { ...pub, stopOn: 'seven' },
  },
  {
    id: 'traditional-three-down-extreme',
    name: 'Traditional 3 Down Extreme',
    description: 'Like Traditional, but you start without tiles 1, 2 and 3.',
    rules: { ...pub, tiles: range(4, 9) },
  },
  {
    id: 'traditional-thai',
    name: 'Traditional Thai',
    description:
      'On tiles 1 to 9, always roll two dice and shut one tile that matches a die or the total. Shutting the box wins at once.',
    rules: { ...pub, shutting: 'one-face-or-total', oneDie: 'never' },
  },
  {
    id: 'traditional-full-house',
    name: 'Traditional Full House',
    description: 'Like Traditional, on tiles 1 to 12. You may roll one die once every tile above 6 is shut.',
    rules: { ...pub, tiles: range(1, 12) },
  },
  {
    id: 'traditional-2012',
    name: 'Traditional 2012',
    description: 'Like Traditional, on tiles 1 to 12 with one twenty-sided die.',
    rules: { ...pub, tiles: range(1, 12), diceCount: 1, dieSides: 20, oneDie: 'never' },
  },
];
