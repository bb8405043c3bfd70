import { expect, test } from '@jest/globals';
import pg from 'pg';
import { admin, client, inTwenties, ok } from '../support/api/client.js';
import { newDatabase } from '../support/database/cluster-databases.js';
import { query } from '../support/database/database.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { describeOnPostgres, until, untilWaiting } from '../support/server/instances.js';
import { giveUp } from '../support/scenarios/play.js';
import { newSite } from '../support/scenarios/school.js';
import { startServer, type Server } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

/** More than one step of an erasure takes. */
const GAMES = 60;

async function fillSite(server: Server) {
  const site = await newSite({}, server);
  const [leaver, stayer] = [await site.signIn('leaver'), await site.signIn('stayer')];
  await inTwenties(GAMES, () => giveUp(leaver));
  await giveUp(stayer);
  return { site, leaver, stayer };
}

const countRows = async (url: string, table: string) => (await query(url, `SELECT FROM ${table}`)).length;

/** Begins an erasure, and holds it up after it has deleted the games. Gives the connection that holds it. */
async function holdHalfWay(url: string, erase: () => Promise<unknown>) {
  const technician = await new pg.Client(url).connect();
  await technician.query('BEGIN; LOCK answers IN SHARE MODE');
  erase().catch(() => {});
  await until(async () => (await countRows(url, 'sessions')) <= 1);
  await untilWaiting(url);
  return technician;
}

describeOnPostgres('an erasure that is cut short', (cluster) => {
  test("of a player is finished by another instance, and the site's feed hears of it once", async () => {
    const DATABASE_URL = await newDatabase(cluster());
    const [killed, other] = [await startServer({ DATABASE_URL }), await startServer({ DATABASE_URL })];
    const { site, leaver, stayer } = await fillSite(killed);
    const technician = await holdHalfWay(DATABASE_URL, () => site.delete('/v1/site/players/leaver'));
    await killed.kill();
    await technician.end();

    await until(async () => !(await countRows(DATABASE_URL, 'pending_erasures')));
    expect(await query(DATABASE_URL, 'SELECT id FROM players')).toEqual([{ id: stayer.id }]);
    expect(await countRows(DATABASE_URL, 'sessions')).toBe(1);
    const { items } = await ok(client(site.key, other).get('/v1/site/changes'));
    expect(items.filter(({ type }: any) => type === 'player.erased')).toMatchObject([
      { data: { id: leaver.id, externalId: 'leaver' } },
    ]);
  });

  test('of a site is finished after a restart', async () => {
    const DATABASE_URL = await newDatabase(cluster());
    const killed = await startServer({ DATABASE_URL });
    const { site } = await fillSite(killed);
    const technician = await holdHalfWay(DATABASE_URL, () => admin(killed).delete(`/v1/sites/${site.id}`));
    await killed.kill();
    await technician.end();
    expect(await countRows(DATABASE_URL, 'players')).toBe(2);

    await startServer({ DATABASE_URL });
    await until(async () => !(await countRows(DATABASE_URL, 'sites')));
    expect(await countRows(DATABASE_URL, 'players')).toBe(0);
  });

  test('by a lost connection is finished by the same instance', async () => {
    const DATABASE_URL = await newDatabase(cluster());
    const { site, stayer } = await fillSite(await startServer({ DATABASE_URL }));
    let status: number | undefined;
    const technician = await holdHalfWay(DATABASE_URL, async () => {
      ({ status } = await site.delete('/v1/site/players/leaver'));
    });
    await query(DATABASE_URL, 'SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted');
    await until(() => status);
    expect(status).toBe(503);
    await technician.end();
    await until(async () => (await countRows(DATABASE_URL, 'players')) === 1);
    expect(await query(DATABASE_URL, 'SELECT id FROM players')).toEqual([{ id: stayer.id }]);
  });
});

test('an erasure that had begun on the embedded database is finished after a restart', async () => {
  const first = await startServer({ DATA_DIR: await embeddedFolder() });
  const { site, leaver } = await fillSite(first);
  await first.stop();
  await runSql(first.settings, `INSERT INTO pending_erasures (id, player_id) VALUES ('${leaver.id}', '${leaver.id}')`);
  const key = client(site.key, await startServer(first.settings));
  await until(async () => (await key.get('/v1/site/players/leaver')).status === 404);
  expect((await ok(key.get('/v1/site/sessions'))).items).toHaveLength(1);
});
