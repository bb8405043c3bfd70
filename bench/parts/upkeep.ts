// How long a move may wait for the embedded database's one connection, while it is being tidied.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { max } from 'simple-statistics';
import { ADMIN_TOKEN } from '../../test/support/server/server.js';
import { stranger, TRADITIONAL } from '../support/classroom.js';
import { client, playThrough } from '../support/client.js';
import type { Figure } from '../support/figures.js';
import { oddsbox, serve } from '../support/servers.js';
import { millisecondsOf } from '../support/timing.js';

const GAMES_EACH = 3000;
/** The first release vacuums once a minute. */
const VACUUMS_WITHIN_MS = 70_000;

export default async function* upkeep(): AsyncIterable<Figure> {
  const first = await oddsbox();
  const site = await client(first.url, ADMIN_TOKEN).post('/v1/sites', { name: 'Maths Club' });
  const leaver = await client(first.url).post('/v1/players');
  for (const { token } of [leaver, await client(first.url, site.key).put('/v1/site/players/1')])
    await playThrough(client(first.url, token), { ...TRADITIONAL, rules: { rounds: 5, shutWins: false } });
  await first.stop();
  await copyGames(first.settings.DATA_DIR!);

  const server = await serve(first.settings);
  const [admin, movesDuring] = [client(server.url, ADMIN_TOKEN), await stranger(server)];
  const vacuumed = sleep(VACUUMS_WITHIN_MS);
  await movesDuring(sleep(500));
  const longest = async (name: string, work: Promise<unknown>) => ({
    name: `The longest wait: ${name}`,
    values: [max(await movesDuring(work))],
    unit: 'ms',
  });
  yield { name: 'Exporting a player, for each game', values: [await exporting(server.url, leaver.token)], unit: 'ms' };
  yield await longest('erasing a player', admin.delete(`/v1/players/${leaver.id}`));
  yield await longest('erasing a site', admin.delete(`/v1/sites/${site.id}`));
  yield await longest('the vacuum after those', vacuumed);
}

const exporting = async (url: string, token: string) =>
  (await millisecondsOf(() => client(url, token).get('/v1/players/me/export'))) / GAMES_EACH;

async function copyGames(dataDir: string) {
  const copy = (table: string, key: string) => `
    INSERT INTO ${table} SELECT copied.*
    FROM copies c, ${table} t, json_populate_record(t, json_build_object('${key}', c.id)) AS copied
    WHERE t.${key} = c.original;`;
  const pglite = await PGlite.create(join(dataDir, 'postgres'));
  await pglite.exec(`
    CREATE TEMPORARY TABLE copies AS
    SELECT gen_random_uuid() AS id, id AS original FROM sessions, generate_series(2, ${GAMES_EACH});
    ${copy('sessions', 'id')}
    ${copy('seats', 'session_id')}
    INSERT INTO events SELECT c.id, number, data FROM copies c JOIN events ON session_id = original ORDER BY 1, 2`);
  await pglite.exec('VACUUM ANALYZE');
  await pglite.close();
}
