import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { anyone, atOnce, client, ok, problem, signUp } from '../support/api/client.js';
import { newDatabase } from '../support/database/cluster-databases.js';
import { query, scratchFolder } from '../support/database/database.js';
import { describeOnPostgres, playerOnBoth, startTwo, until } from '../support/server/instances.js';
import { describeWithPgBouncer, startPgBouncer } from '../support/database/pgbouncer.js';
import { begin, playGame, ROLL, TEN_CASES } from '../support/scenarios/play.js';
import { newClass } from '../support/scenarios/school.js';
import { launch, startServer, type Server } from '../support/server/server.js';
import { openStream } from '../support/api/stream.js';

const ODD_DEFAULTS = ["DateStyle = 'SQL, DMY'", "TimeZone = 'Pacific/Auckland'"];
const FIRST_MIGRATION = '20261226000000_init';

async function oddsbox(DATABASE_URL: string, ...args: string[]) {
  const { exited, output } = launch({ DATABASE_URL }, args);
  return { code: await exited, said: output.stderr };
}

/** Sets work with a deadline whose day could be a month, plays it, and checks every time that comes back. */
async function runLesson(server: Server) {
  const began = Date.now();
  const teacher = await signUp(undefined, server);
  const maths = await newClass(teacher, server);
  const [pupil, closesAt] = [await maths.addPupil('Thư'), '2999-03-04T09:00:00.000Z'];
  const work = await maths.assign({ opensAt: new Date(began - 1000), closesAt, ranked: true });
  const played = await playGame(pupil, work.attempt);
  expect(await ok(pupil.get(work.path))).toMatchObject({ closesAt, stage: 'open' });
  expect(await ok(pupil.get(`/v1/sessions/${played.id}`))).toEqual(played);
  expect(Date.parse(played.finishedAt)).toBeGreaterThanOrEqual(began);
  expect(Date.parse(played.finishedAt)).toBeLessThanOrEqual(Date.now());
  expect((await ok(teacher.get(`${work.path}/results`))).items).toMatchObject([{ name: 'Thư', status: 'finished' }]);
  expect((await ok(pupil.get('/v1/leaderboards/shut-the-box/golf?period=day'))).items).not.toEqual([]);
  return { pupil, played };
}

/** Leaves a database as the first release made it. */
const migrateAsReleased = (url: string) =>
  query(
    url,
    `${readFileSync(`prisma/migrations/${FIRST_MIGRATION}/migration.sql`, 'utf8')};
     CREATE TABLE _prisma_migrations (id text, checksum text, migration_name text, finished_at timestamptz, applied_steps_count int);
     INSERT INTO _prisma_migrations VALUES ('first', '', '${FIRST_MIGRATION}', now())`,
  );

const schemasWithPlayers = async (url: string) =>
  (await query(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'players' ORDER BY 1")).map(
    (it) => it.schemaname,
  );

describeOnPostgres('PostgreSQL as others set it up', (cluster) => {
  test('other defaults for dates, zones, floats and isolation change no answer', async () => {
    const more = ['extra_float_digits = -14', "default_transaction_isolation = 'serializable'"];
    const server = await startServer({ DATABASE_URL: await newDatabase(cluster(), [...ODD_DEFAULTS, ...more]) });
    const { pupil } = await runLesson(server);
    const games = await atOnce(7, () => playGame(pupil, TEN_CASES));
    const mean = games.reduce((total, { result }) => total + result.scores[0], 0) / 7;
    const board = await ok(pupil.get('/v1/leaderboards/deal-or-no-deal/ten-cases?metric=average'));
    expect(board.items).toMatchObject([{ value: mean, games: 7 }]);
  });

  test("?schema= and a role's own schema are used, and other tables are left alone", async () => {
    const url = await newDatabase(cluster());
    await query(
      url,
      `CREATE ROLE maths LOGIN; CREATE SCHEMA AUTHORIZATION maths; CREATE SCHEMA "Games";
       CREATE TABLE "Games".dinners (id serial, meal text); INSERT INTO "Games".dinners (meal) VALUES ('soup');
       CREATE TABLE maths.timetable AS SELECT 'double maths'; CREATE TABLE public.players AS SELECT 'left wing'`,
    );
    const [named, role] = [`${url}?schema=Games`, url.replace('postgres@', 'maths@')];
    const { pupil, played } = await runLesson(await startServer({ DATABASE_URL: named }));
    const file = join(scratchFolder(), 'backup');
    expect(await oddsbox(named, 'export', file)).toMatchObject({ code: 0 });
    const text = gunzipSync(readFileSync(file)).toString();
    expect(text).not.toContain('dinners');

    // The first release would have put this table in.
    const older = text
      .replace('\n', '\n{"table":"dinners","columns":["meal"],"rows":[["soup"]]}\n')
      .replace(/(?<="end":\{"rows":)\d+/, (rows) => `${+rows + 1}`);
    writeFileSync(file, gzipSync(older));
    expect(await oddsbox(role, 'import', file)).toEqual({ code: 0, said: expect.stringMatching(/Left out.*dinners/) });
    const server = await startServer({ DATABASE_URL: role });
    expect(await ok(client(pupil.token, server).get(`/v1/sessions/${played.id}`))).toEqual(played);
    await runLesson(server);
    expect(await schemasWithPlayers(url)).toEqual(['Games', 'maths', 'public']);
    expect(await query(url, 'SELECT FROM "Games".dinners, maths.timetable, public.players')).toHaveLength(1);
  });

  test('?schema= makes a new schema, unless that would hide data in the default one', async () => {
    const [fresh, old] = [await newDatabase(cluster()), await newDatabase(cluster())];
    for (const url of [`${fresh}?schema=games`, fresh, `${fresh}?schema=games`])
      expect(await oddsbox(url, 'create-site', 'Maths Club')).toMatchObject({ code: 0 });
    expect(await schemasWithPlayers(fresh)).toEqual(['games', 'public']);

    await migrateAsReleased(old);
    expect(await oddsbox(`${old}?schema=games`, 'create-site', 'Maths Club')).toEqual({
      code: 1,
      said: expect.stringMatching(/data in the schema public, and none in games.*remove \?schema=/),
    });
    expect(await oddsbox(old, 'create-site', 'Maths Club')).toMatchObject({ code: 0 });
    expect(await schemasWithPlayers(old)).toEqual(['public']);
  });

  test('a new database in WIN1252 is refused in one line whose advice works, and one in use still opens', async () => {
    const url = await newDatabase(cluster(), [], "ENCODING 'WIN1252' TEMPLATE template0");
    const { code, said } = await oddsbox(url);
    expect({ code, said }).toEqual({ code: 1, said: expect.stringMatching(/^oddsbox: .*WIN1252.*\n$/) });
    await query(url, /CREATE DATABASE .*/.exec(said)![0]);
    await runLesson(await startServer({ DATABASE_URL: url.replace(/\w+$/, 'oddsbox') }));

    await migrateAsReleased(url);
    expect((await startServer({ DATABASE_URL: url })).output.stderr).toMatch(/WIN1252.*export and import/);
  });

  test('commits are flushed, though the default is not to', async () => {
    const DATABASE_URL = await newDatabase(cluster());
    const server = await startServer({ DATABASE_URL });
    await server.stop();
    await query(DATABASE_URL, `ALTER DATABASE ${new URL(DATABASE_URL).pathname.slice(1)} SET synchronous_commit = off`);
    await query(DATABASE_URL, "ALTER TABLE players ADD flush text DEFAULT current_setting('synchronous_commit')");
    await signUp(undefined, await startServer({ DATABASE_URL }));
    expect(await query(DATABASE_URL, 'SELECT flush FROM players')).toEqual([{ flush: 'on' }]);
  });

  test('a database that turns read-only gives 503, and play goes on when it is mended', async () => {
    const DATABASE_URL = await newDatabase(cluster());
    const name = new URL(DATABASE_URL).pathname.slice(1);
    const server = await startServer({ DATABASE_URL });
    const game = await begin(await signUp(undefined, server));
    const health = () => anyone(server).get('/health');

    await query(cluster().url, `ALTER DATABASE ${name} SET default_transaction_read_only = on`);
    await query(cluster().url, 'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1', [
      name,
    ]);
    const refusal = problem(503, 'unavailable', { detail: expect.stringContaining('read-only') });
    await until(async () => (await health()).text.includes('read-only'));
    expect([await health(), await game.move(ROLL)]).toMatchObject([refusal, refusal]);
    await (await startServer({ DATABASE_URL })).stop();
    // Reads open connections too, which stay read-only for as long as they last.
    await atOnce(10, () => ok(anyone(server).get('/v1/leaderboards/shut-the-box/golf')));

    await query(cluster().url, `ALTER DATABASE ${name} RESET default_transaction_read_only`);
    await until(async () => (await health()).ok);
    await Promise.all([game.playOn(), atOnce(10, () => signUp(undefined, server))]);
  });

  describeWithPgBouncer('behind PgBouncer in transaction mode', () => {
    test('two instances run a lesson and follow each other, with no warning from either side', async () => {
      const pooler = await startPgBouncer(await newDatabase(cluster(), ODD_DEFAULTS));
      try {
        const servers = await startTwo({ DATABASE_URL: pooler.url });
        await Promise.all(servers.map(runLesson));
        const [player] = await playerOnBoth(servers);
        const games = await atOnce(10, () => begin(player));
        const stream = await openStream(player, games[0]!.path, { server: servers[1] });
        await Promise.all(games.map((game) => game.playOn()));
        expect(await stream.readToEnd()).toEqual(await games[0]!.events());
        expect(await oddsbox(pooler.url, 'export', join(scratchFolder(), 'backup'))).toMatchObject({ code: 0 });

        for (const { output } of servers) expect(output.stdout + output.stderr).not.toMatch(/warn|"error"/i);
        expect(pooler.log).not.toMatch(/WARNING|ERROR/);
        expect((await oddsbox(`${pooler.url}?schema=games`)).said).toContain('SET search_path = "games"');
      } finally {
        pooler.stop();
      }
    });
  });

  // Last, as it changes the whole server.
  test('each sslmode means what it does to libpq', async () => {
    const url = await newDatabase(cluster());
    const [data] = (await query(url, 'SHOW data_directory')).map((row) => row.data_directory);
    /** A command that finds nothing to export has connected. */
    const connects = async (fields: string) => {
      const { said } = await oddsbox(`${url}?${fields}`, 'export', join(scratchFolder(), 'backup'));
      expect(said).toMatch(/^oddsbox: (There is no Oddsbox database|.* cannot be reached).*\n$/);
      return !said.includes('cannot be reached');
    };
    async function check(expected: Record<string, boolean>) {
      for (const [mode, result] of Object.entries(expected))
        expect([mode, await connects(`sslmode=${mode}`)]).toEqual([mode, result]);
    }
    await check({ prefer: true, require: false });

    const [mine, other] = ['mine', 'other'].map((name) => {
      const file = join(dirname(data), name);
      const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name}`;
      execFileSync('openssl', [...request.split(' '), '-keyout', `${file}.key`, '-out', file], { stdio: 'ignore' });
      chmodSync(`${file}.key`, 0o600);
      return file;
    });
    execFileSync('chown', [`--reference=${data}`, `${mine}.key`]);
    for (const setting of ['ssl = on', `ssl_cert_file = '${mine}'`, `ssl_key_file = '${mine}.key'`])
      await query(url, `ALTER SYSTEM SET ${setting}`);
    writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust');
    await cluster().restart();
    await check({
      disable: false,
      allow: true,
      prefer: true,
      require: true,
      [`require&sslrootcert=${other}`]: false,
      [`verify-ca&sslrootcert=${mine}`]: true,
      [`verify-full&sslrootcert=${mine}`]: false,
    });
  });
});
