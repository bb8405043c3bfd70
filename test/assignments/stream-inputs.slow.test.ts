import { expect, test } from '@jest/globals';
import pg from 'pg';
import { ok, signUp } from '../support/api/client.js';
import { messagesOf } from '../support/api/stream.js';
import { query } from '../support/database/database.js';
import { newClass } from '../support/scenarios/school.js';
import { describeOnPostgres } from '../support/server/instances.js';
import { startServer } from '../support/server/server.js';

/** Tables that a snapshot reads, and whose changes need not be noticed. */
const UNWATCHED = {
  classes: 'It gives only the caller’s access, which is checked at every round.',
  sites: 'It gives only a currency, and a snapshot has no words.',
  card_limits: 'It gives only the caller’s access.',
  players: 'A snapshot shows only `externalId`, which never changes.',
  seats: 'A seat changes only together with its session.',
};

/** The built server's own classes, on a pool that notes every statement. */
async function connectWithLog(url: string) {
  const load = (path: string) => import(`../../dist/${path}.js`);
  const { Database } = await load('platform/database/database');
  const { Summaries } = await load('assignments/summaries');
  const { Snapshots } = await load('assignments/streams/snapshots');
  const { readFingerprints } = await load('assignments/streams/fingerprints.store');
  const statements: string[] = [];
  class LoggingPool extends pg.Pool {
    override query(statement: any, ...rest: any[]): any {
      statements.push(statement.text);
      return super.query(statement, ...(rest as []));
    }
  }
  const db = new Database({ kind: 'pooler', schema: 'public' }, new LoggingPool({ connectionString: url }));
  const snapshots = new Snapshots(db, new Summaries(db, { admit: async () => {} }));
  return { db, statements, snapshots, readFingerprints };
}

describeOnPostgres('results streams', (cluster) => {
  test('watch every table that a snapshot reads', async () => {
    const { url } = cluster();
    const server = await startServer({ DATABASE_URL: url });
    const teacher = await signUp(undefined, server);
    const maths = await newClass(teacher, server);
    await maths.addPupil('Alpha');
    const work = await maths.assign({ questions: [{ kind: 'text', prompt: 'Why?' }] });
    const tables = await query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    const { db, statements, snapshots, readFingerprints } = await connectWithLog(url);
    async function listTablesRead(read: () => Promise<unknown>) {
      await read();
      const sql = statements.splice(0).join('\n');
      return tables
        .map(({ tablename }) => tablename)
        .filter((name) => new RegExp(`(FROM|JOIN) ("public"\\.)?"?${name}\\b`).test(sql));
    }

    const read = await listTablesRead(() => snapshots.read({ kind: 'player', id: teacher.id }, work.id));
    const watched = await listTablesRead(() => readFingerprints(db, [work.id]));
    await db.$disconnect();
    expect(read.filter((table) => !watched.includes(table)).sort()).toEqual(Object.keys(UNWATCHED).sort());
  });

  test('reach a thousand followers of one assignment', async () => {
    const { url } = cluster();
    const server = await startServer({ DATABASE_URL: url });
    const teachers = [await signUp(undefined, server)];
    const maths = await newClass(teachers[0]!, server);
    const pupil = await maths.addPupil('Alpha');
    const work = await maths.assign({ questions: [{ kind: 'text', prompt: 'Why?' }] });
    // A player may have 20 streams open.
    while (teachers.length < 50) teachers.push(await signUp(undefined, server));
    await query(
      url,
      `INSERT INTO teachers (class_id, player_id, place) SELECT '${maths.id}', id, gen_random_uuid() FROM players
       WHERE id IN (${teachers.slice(1).map(({ id }) => `'${id}'`)})`,
    );
    const streams = [];
    for (const { token } of teachers) {
      const open = () => fetch(`${server.url}${work.path}/stream`, { headers: { authorization: `Bearer ${token}` } });
      streams.push(...(await Promise.all(Array.from({ length: 20 }, open))).map(messagesOf));
    }
    const readAnswered = async (stream: ReturnType<typeof messagesOf>) =>
      JSON.parse((await stream.next()).value!.replace(/^id: .*\ndata: /, '')).results[0].answered;
    expect(await Promise.all(streams.map(readAnswered))).toEqual(Array(1000).fill(0));

    await ok(pupil.put(`${work.path}/answers/${work.questions[0].id}`, { value: 'Luck' }));
    expect(await Promise.all(streams.map(readAnswered))).toEqual(Array(1000).fill(1));
    await Promise.all(streams.map((stream) => stream.return()));
  });
});
