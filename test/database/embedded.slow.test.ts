import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { anyone, client, ok, pages, problem, signUp } from '../support/api/client.js';
import { scratchFolder } from '../support/database/database.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { bearer } from '../support/api/hammer.js';
import { until } from '../support/server/instances.js';
import { describeIfInstalled } from '../support/jest/needs.js';
import { begin, ROLL, TEN_CASES } from '../support/scenarios/play.js';
import { newClass } from '../support/scenarios/school.js';
import { copyFlushedFiles, describeWithPowerCuts } from '../support/server/power-cut.js';
import { launch, startServer } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

const MB = 2 ** 20;

/** Has the database run this statement whenever a class is made. */
async function onEachClass(DATA_DIR: string, statement: string) {
  const body = `BEGIN ${statement}; RETURN NEW; END`;
  await runSql({ DATA_DIR }, `CREATE FUNCTION burden() RETURNS trigger LANGUAGE plpgsql AS $$ ${body} $$`);
  await runSql({ DATA_DIR }, 'CREATE TRIGGER burden BEFORE INSERT ON classes FOR EACH ROW EXECUTE FUNCTION burden()');
}

test('it refuses to start if its commits are not flushed', async () => {
  const DATA_DIR = await embeddedFolder();
  appendFileSync(join(DATA_DIR, 'postgres/postgresql.auto.conf'), 'synchronous_commit = off\n');
  const { exited, output } = launch({ DATA_DIR });
  expect([await exited, output.stderr]).toEqual([1, expect.stringMatching(/^oddsbox: .*does not flush.*\n$/)]);
});

test('its log shrinks again while it runs', async () => {
  const DATA_DIR = await embeddedFolder();
  await onEachClass(DATA_DIR, `PERFORM pg_logical_emit_message(true, '', repeat('x', ${100 * MB}))`);
  const server = await startServer({ DATA_DIR });
  const logBytes = () => 16 * MB * readdirSync(join(DATA_DIR, 'postgres/pg_wal')).filter((it) => /^0/.test(it)).length;
  await newClass(await signUp(undefined, server), server);
  await until(() => logBytes() <= 64 * MB);
});

test('during a query that never ends, pages and streams go on, and other requests get 503', async () => {
  const DATA_DIR = await embeddedFolder();
  await onEachClass(DATA_DIR, "COPY (SELECT) TO '/pglite/data/begun'; LOOP END LOOP");
  const server = await startServer({ DATA_DIR });
  const player = await signUp(undefined, server);
  const game = await begin(player);
  const stream = (await fetch(`${server.url}${game.path}/stream`, { headers: bearer(player.token) })).body!.getReader();
  newClass(player, server).catch(() => {});
  await until(() => readdirSync(join(DATA_DIR, 'postgres')).includes('begun'));
  expect((await fetch(`${server.url}/play`)).status).toBe(200);
  expect(await player.get(game.path)).toMatchObject(problem(503, 'unavailable'));
  // A heartbeat is a comment, and the first is due after the query has begun.
  for (let heard = ''; !/"created".*^:/ms.test(heard);) heard += Buffer.from((await stream.read()).value!);
  await stream.cancel();
  await server.kill();
});

describeWithPowerCuts('a power cut', () => {
  test('loses no answered move, even in a database that was made a moment before', async () => {
    const [DATA_DIR, TEST_DISK] = [scratchFolder(), scratchFolder()];
    const server = await startServer({ DATA_DIR, ...copyFlushedFiles(TEST_DISK) });
    // The database was first flushed under its draft's name. Its folders are taken as they are.
    cpSync(join(TEST_DISK, 'postgres.new'), join(TEST_DISK, 'postgres'), { recursive: true, force: false });
    cpSync(join(DATA_DIR, 'postgres'), join(TEST_DISK, 'postgres'), {
      recursive: true,
      filter: (path) => statSync(path).isDirectory(),
    });
    const player = await signUp(undefined, server);
    const game = await begin(player, TEN_CASES);
    const { session } = await ok(game.move({ type: 'pick', box: 3 }));
    await server.kill();
    expect(await ok(client(player.token, await startServer({ DATA_DIR: TEST_DISK })).get(game.path))).toEqual(session);
  });
});

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

describeIfInstalled(canMount, 'They need Linux, and leave to run "unshare -rm".')('a full disk', () => {
  test.each([15, 1])('with %i MB free gives 503 with the cause, loses nothing, and play goes on', async (free) => {
    // A small disk that lasts as long as this process.
    const folder = scratchFolder();
    const holder = spawn('unshare', [
      '-rm',
      'sh',
      '-c',
      'mount -t tmpfs -o size=200m disk "$0" && echo && cat',
      folder,
    ]);
    try {
      await once(holder.stdout, 'data');
      const DATA_DIR = `/proc/${holder.pid}/root${folder}`;
      cpSync(await embeddedFolder(), DATA_DIR, { recursive: true });
      const server = await startServer({ DATA_DIR });
      const teacher = await signUp(undefined, server);
      const game = await begin(teacher);
      const { bavail, bsize } = statfsSync(DATA_DIR);
      writeFileSync(join(DATA_DIR, 'holiday videos'), Buffer.alloc(bavail * bsize - free * MB));

      const names = Array.from({ length: 500 }, (_, index) => `Pupil ${index}`);
      const lists: string[] = [];
      let answer;
      do {
        answer = await teacher.post('/v1/classes', { name: 'Year 7' });
        const path = `/v1/classes/${answer.body.id}/members`;
        if (answer.ok) answer = await teacher.post(path, { names });
        if (answer.ok) lists.push(path);
      } while (answer.ok);
      const full = problem(503, 'unavailable', { detail: expect.stringContaining('disk is full') });
      expect(answer).toMatchObject(full);
      expect((await fetch(`${server.url}/play`)).status).toBe(200);

      rmSync(join(DATA_DIR, 'holiday videos'));
      await until(async () => (await anyone(server).get('/health')).ok);
      await ok(game.move(ROLL));
      expect(lists).not.toEqual([]);
      for (const path of lists) expect((await pages(teacher, path)).flat()).toHaveLength(500);

      const room = statfsSync(DATA_DIR);
      writeFileSync(join(DATA_DIR, 'holiday videos'), Buffer.alloc(room.bavail * room.bsize));
      expect(await anyone(server).get('/health')).toMatchObject(full);
      expect(await server.stop()).toBe(0);
      expect(server.output.stderr).not.toContain('    at ');
    } finally {
      holder.kill();
    }
  });
});
