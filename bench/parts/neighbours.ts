// What one class's reading or arriving costs another.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, quantile } from 'simple-statistics';
import type { Server } from '../../test/support/server/server.js';
import { LONG, newLesson, stranger } from '../support/classroom.js';
import { begin, client, playThrough, signUp } from '../support/client.js';
import { type Figure, ratios } from '../support/figures.js';
import { flatOut } from '../support/load.js';
import { onEachDatabase } from '../support/servers.js';
import { alternate, millisecondsOf } from '../support/timing.js';

const PUPILS = 30;
const ATTEMPTS = 2000;
const SECONDS = 3;
const BUSY_PLAYERS = 200;
const NEWCOMERS = 90;

export default () =>
  onEachDatabase(async function* (server) {
    yield* reading(server);
    yield* arriving(server);
  });

async function* reading(server: Server): AsyncIterable<Figure> {
  const { id, path, signIns } = await newLesson(server, PUPILS, { game: 'shut-the-box' });
  const pupils = await Promise.all(signIns.map((signIn) => signIn()));
  let left = ATTEMPTS;
  await Promise.all(
    pupils.map(async (pupil) => {
      while (left-- > 0) await playThrough(pupil, { assignmentId: id });
    }),
  );
  // Each plays on too, so that no summary is the same as the last.
  const readAll = () =>
    Promise.all(
      pupils.map(async (pupil, place) => {
        const start = performance.now() + (1000 * place) / PUPILS;
        let game = await begin(pupil, { assignmentId: id });
        for (let second = 0; second < SECONDS; second++) {
          await sleep(Math.max(0, start + 1000 * second - performance.now()));
          if (game.isOver()) game = await begin(pupil, { assignmentId: id });
          await game.move();
          if ((await pupil.get(`${path}/summary`)).turns < ATTEMPTS) throw new Error('The summary is not all there');
        }
      }),
    );
  const movesDuring = await stranger(server);
  const { idle, busy } = await alternate(3, {
    idle: () => movesDuring(sleep(1000)),
    busy: () => movesDuring(readAll()),
  });
  yield { name: 'A move, idle', values: idle.map(median), unit: 'ms' };
  yield { name: '  beside summaries, over that', values: ratios(busy.map(median), idle.map(median)), atMost: 3 };
  yield { name: '  beside summaries, p95', values: busy.map((waits) => quantile(waits, 0.95)), unit: 'ms' };
}

async function* arriving(server: Server): AsyncIterable<Figure> {
  const players = [];
  while (players.length < BUSY_PLAYERS) players.push(await begin(await signUp(server), LONG));
  const browsers = () => Array.from({ length: NEWCOMERS }, () => client(server.url));
  const atOnce = async (all: ReturnType<typeof browsers>) =>
    median(await Promise.all(all.map((browser) => millisecondsOf(() => browser.get('/v1/games/shut-the-box')))));
  const underLoad = async (all: ReturnType<typeof browsers>) => {
    const [, wait] = await Promise.all([flatOut(2000, players), sleep(500).then(() => atOnce(all))]);
    return wait;
  };
  const connected = browsers();
  await atOnce(connected);
  const { open, fresh } = await alternate(5, { open: () => underLoad(connected), fresh: () => underLoad(browsers()) });
  yield { name: 'A request under load', values: open, unit: 'ms' };
  yield { name: '  on a new connection, over that', values: ratios(fresh, open), atMost: 3 };
}
