import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from 'simple-statistics';
import { TRADITIONAL } from '../support/classroom.js';
import { begin, type Client, signUp } from '../support/client.js';
import { type Figure, ratios } from '../support/figures.js';
import { memoryOf, oddsbox, postgres } from '../support/servers.js';
import { alternate, medianOver, millisecondsOf } from '../support/timing.js';

const MILLION_TURNS = { ...TRADITIONAL, strategy: 'best', games: 1e6 };
const MILLION_SHOWS = { game: 'deal-or-no-deal', preset: 'us-show', strategy: 'deal-in-round', round: 2, games: 1e6 };
const ANALYSIS = '/v1/games/shut-the-box/analysis';
const NEW_RULES_A_MINUTE = 300;

export default async function* coach(): AsyncIterable<Figure> {
  const server = await oddsbox(await postgres());
  const [pupil, classmate] = [await signUp(server), await signUp(server)];
  yield* simulating(pupil);
  yield* analysing(pupil);
  yield* movingUnderLoad(pupil, classmate);
  yield { name: 'Peak memory', values: [memoryOf(server).peak], unit: 'MB', atMost: 500 };
}

async function* simulating(pupil: Client): AsyncIterable<Figure> {
  const simulate = () => pupil.post('/v1/simulations', MILLION_TURNS);
  const { diceTotals }: { diceTotals: { count: number }[] } = await simulate();
  const dice = 2 * sum(diceTotals.map(({ count }) => count));
  const { simulation, loop } = await alternate(9, {
    simulation: () => millisecondsOf(simulate),
    loop: () => millisecondsOf(() => drawDice(dice)),
  });
  yield { name: 'A million turns', values: simulation, unit: 'ms' };
  yield { name: `A bare loop of ${dice.toLocaleString('en')} dice`, values: loop, unit: 'ms' };
  yield { name: 'Simulation / bare loop', values: ratios(simulation, loop), atMost: 3 };
}

function drawDice(count: number) {
  let total = 0;
  for (let die = 0; die < count; die++) total += Math.floor(Math.random() * 6) + 1;
  return total;
}

async function* analysing(pupil: Client): AsyncIterable<Figure> {
  const { path } = await begin(pupil, TRADITIONAL);
  const typical = (ask: () => Promise<unknown>) => () => medianOver(400, () => millisecondsOf(ask));
  const { start, choice, read } = await alternate(5, {
    start: typical(() => pupil.post(ANALYSIS, { preset: 'traditional' })),
    choice: typical(() => pupil.post(ANALYSIS, { preset: 'traditional', dice: [6, 6] })),
    read: typical(() => pupil.get(path)),
  });
  yield { name: 'Reading a session', values: read, unit: 'ms' };
  yield { name: 'Analysis of the start / reading', values: ratios(start, read), atMost: 3 };
  yield { name: 'Analysis of the widest choice / reading', values: ratios(choice, read), atMost: 3 };
}

async function* movingUnderLoad(pupil: Client, classmate: Client): AsyncIterable<Figure> {
  const longGame = () => begin(pupil, { game: 'shut-the-box', rules: { rounds: 200 } });
  let game = await longGame();
  const typicalMove = (milliseconds: number) =>
    medianOver(milliseconds, async () => {
      if (game.isOver()) game = await longGame();
      return millisecondsOf(game.move);
    });

  let asked = 0;
  let ruleSets = 0;
  const heavyWork = [
    () => classmate.post('/v1/games/deal-or-no-deal/analysis', twentyPrizes(asked++)),
    () => classmate.post('/v1/simulations', MILLION_SHOWS),
    () => Promise.all([classmate.post(ANALYSIS, newRules(ruleSets++)), sleep(60_000 / NEW_RULES_A_MINUTE)]),
  ];
  const { idle, loaded } = await alternate(5, {
    idle: () => typicalMove(1000),
    loaded: () => whileRepeating(heavyWork, typicalMove(3000)),
  });
  yield { name: 'A move, idle', values: idle, unit: 'ms' };
  yield { name: 'A move under the heaviest requests / idle', values: ratios(loaded, idle), atMost: 3 };
  yield { name: 'New rule sets solved meanwhile', values: [ruleSets] };
}

async function whileRepeating(chores: (() => Promise<unknown>)[], measuring: Promise<number>) {
  let busy = true;
  const repeating = chores.map(async (chore) => {
    while (busy) await chore();
  });
  const [value] = await Promise.all([measuring.finally(() => (busy = false)), ...repeating]);
  return value;
}

/** An offer after every box leaves the most positions to value. The wealth varies, so that no cache can help. */
function twentyPrizes(serial: number) {
  const prizes = Array.from({ length: 21 }, (_, index) => 100 * 2 ** index);
  const rules = { prizes, boxes: 21, schedule: Array(19).fill(1), offerPercents: Array(19).fill(70) };
  return { rules, unrevealed: prizes.slice(1), wealth: 100_000 + serial, breakEven: true };
}

/** Twelve tiles and any sum, from the biggest dice down. */
function newRules(serial: number) {
  const rules = {
    scoring: ['sum', 'count'][serial % 2],
    stopOn: ['nothing', 'double', 'seven'][Math.floor(serial / 2) % 3],
    oneDie: ['never', 'high-tiles-shut', 'low-total'][Math.floor(serial / 6) % 3],
    dieSides: 20 - Math.floor(serial / 18),
  };
  return { preset: 'traditional-full-house', rules };
}
