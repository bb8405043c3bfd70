import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../../test/support/server/server.js';
import { newLesson, stranger, TRADITIONAL } from '../support/classroom.js';
import { begin, client, signUp } from '../support/client.js';
import type { Figure } from '../support/figures.js';
import { memoryOf, oddsbox, postgres, serve } from '../support/servers.js';
import { alternate } from '../support/timing.js';

const TOKEN_MEMORY = 4000;
const TEACHERS = 10;

export default async function* footprint(): AsyncIterable<Figure> {
  const cluster = await postgres({ log_statement: 'all' });
  const [onPostgres, embedded] = [await oddsbox(cluster), await oddsbox()];
  // The poll for due webhooks runs whether or not anyone moves.
  const statements = () =>
    readFileSync(cluster.logFile, 'utf8')
      .split(/LOG: {2}(?:statement|execute)/)
      .filter((sql) => !sql.includes('FROM webhooks r')).length;

  const trips: number[] = [];
  await playBothGames(onPostgres, async (move) => {
    if (trips.length === 1) await sleep(TOKEN_MEMORY + 500);
    const before = statements();
    await move();
    trips.push(statements() - before);
  });
  yield { name: 'Database round trips of a move', values: trips };

  // Each teacher has had their first snapshot, and no pupil is there.
  const inTenSeconds = async () => {
    const before = statements();
    await sleep(10_000);
    return statements() - before;
  };
  await playBothGames(embedded, (move) => move());
  const unwatched = await inTenSeconds();
  for (let count = 0; count < TEACHERS; count++) {
    const { teacher, path } = await newLesson(onPostgres, 30, TRADITIONAL);
    (await teacher.stream(`${path}/stream`)).on('error', () => {}).resume();
  }
  await sleep(3000);
  const perStream = ((await inTenSeconds()) - unwatched) / 10 / TEACHERS;
  yield { name: `Queries for each of ${TEACHERS} quiet results streams`, values: [perStream], unit: '/s', atMost: 0.2 };

  const others = await stranger(onPostgres);
  const countChecks = () => readFileSync(cluster.logFile, 'utf8').split('AS fingerprint').length;
  const before = countChecks();
  await others(sleep(7000));
  if (before === 1) throw new Error("The log does not hold a results stream's query");
  yield { name: '  checks, while others play', values: [(countChecks() - before) / 7 / TEACHERS], unit: '/s' };

  yield { name: 'Idle memory, on PostgreSQL', values: [memoryOf(onPostgres).now], unit: 'MB' };
  yield { name: 'Idle memory, embedded', values: [memoryOf(embedded).now], unit: 'MB', atMost: 450 };

  await Promise.all([onPostgres.stop(), embedded.stop()]);
  const starting =
    ({ settings }: Server) =>
    async () => {
      const start = performance.now();
      const server = await serve(settings);
      await client(server.url).get('/health');
      const seconds = (performance.now() - start) / 1000;
      return server.stop().then(() => seconds);
    };
  const starts = await alternate(3, { embedded: starting(embedded), PostgreSQL: starting(onPostgres) });
  for (const [kind, values] of Object.entries(starts)) yield { name: `Starting, ${kind}`, values, unit: 's' };
}

async function playBothGames(server: Server, play: (move: () => Promise<void>) => Promise<void>) {
  const pupil = await signUp(server);
  for (const game of ['shut-the-box', 'deal-or-no-deal']) {
    const { isOver, move } = await begin(pupil, { game });
    while (!isOver()) await play(move);
  }
}
