import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../../test/support/server.js';
import { begin, signUp } from '../support/client.js';
import type { Figure } from '../support/figures.js';
import { memoryOf, oddsbox, postgres } from '../support/servers.js';

const TOKEN_MEMORY = 4000;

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

  await playBothGames(embedded, (move) => move());
  await sleep(30_000);
  yield { name: 'Idle memory, on PostgreSQL', values: [memoryOf(onPostgres).now], unit: 'MB' };
  yield { name: 'Idle memory, embedded', values: [memoryOf(embedded).now], unit: 'MB' };
}

async function playBothGames(server: Server, play: (move: () => Promise<void>) => Promise<void>) {
  const pupil = await signUp(server);
  for (const game of ['shut-the-box', 'deal-or-no-deal']) {
    const { isOver, move } = await begin(pupil, { game });
    while (!isOver()) await play(move);
  }
}
