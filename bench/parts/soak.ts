import { setTimeout as sleep } from 'node:timers/promises';
import { median, quantile, sum } from 'simple-statistics';
import { signUp } from '../support/client.js';
import type { Figure } from '../support/figures.js';
import { memoryOf, oddsbox, postgres } from '../support/servers.js';
import { millisecondsOf } from '../support/timing.js';
import { beginWatched, type WatchedGame } from '../support/watching.js';

const PLAYERS = 2000;
const PAUSE = 5000;
const MINUTES = 5;
const MOVES = (MINUTES * 60_000) / PAUSE;

export default async function* soak(): AsyncIterable<Figure> {
  const server = await oddsbox(await postgres());
  const games: WatchedGame[] = [];
  const arrive = async () => beginWatched(await signUp(server), { game: 'shut-the-box', rules: { rounds: 200 } });
  while (games.length < PLAYERS) games.push(...(await Promise.all(Array.from({ length: 20 }, arrive))));

  const megabytes: number[] = [];
  const sampling = setInterval(() => megabytes.push(memoryOf(server).now), 1000).unref();
  const waits: number[] = [];
  const errors: unknown[] = [];
  const start = performance.now();
  await Promise.all(
    games.map(async ({ move }, place) => {
      for (let turn = 0; turn < MOVES; turn++) {
        await sleep(Math.max(0, start + (turn + place / PLAYERS) * PAUSE - performance.now()));
        await millisecondsOf(move).then(
          (wait) => waits.push(wait),
          (error) => errors.push(error),
        );
      }
    }),
  );
  clearInterval(sampling);
  const missed = sum(await Promise.all(games.map((game) => game.close())));
  const inMinute = (minute: number) => megabytes.slice((minute - 1) * 60, minute * 60);

  if (errors.length > 0) console.error('The first error:', errors[0]);
  yield { name: 'Moves', values: [waits.length] };
  yield { name: 'Errors', values: [errors.length], atMost: 0 };
  yield { name: 'Events missed, repeated or out of order', values: [missed], atMost: 0 };
  yield { name: 'A move', values: [median(waits)], unit: 'ms' };
  yield { name: 'A move, p99', values: [quantile(waits, 0.99)], unit: 'ms' };
  for (let minute = 1; minute <= MINUTES; minute++)
    yield { name: `Memory in minute ${minute}`, values: inMinute(minute), unit: 'MB' };
  yield {
    name: 'Memory, last minute / second',
    values: [median(inMinute(MINUTES)) / median(inMinute(2))],
    atMost: 1.1,
  };
  yield { name: 'Peak memory', values: [memoryOf(server).peak], unit: 'MB', atMost: 400 };
}
