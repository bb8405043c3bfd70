import { expect, test } from '@jest/globals';
import { client, ok } from '../support/api/client.js';
import { newDatabase } from '../support/database/cluster-databases.js';
import { query } from '../support/database/database.js';
import { describeOnPostgres, until } from '../support/server/instances.js';
import { giveUp } from '../support/scenarios/play.js';
import { newClass, newSite } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';

const HISTORY = 10_000;

describeOnPostgres("a site's long history", (cluster) => {
  test("is not read to list one assignment's sessions", async () => {
    const DATABASE_URL = await newDatabase(cluster());
    const first = await startServer({ DATABASE_URL });
    const site = await newSite({}, first);
    const [maths, pupil] = [await newClass(site, first), await site.signIn('pupil')];
    await ok(maths.join(pupil));
    const { id, attempt } = await maths.assign();
    await giveUp(pupil, attempt);
    await first.stop();
    await query(
      DATABASE_URL,
      `INSERT INTO sessions
       SELECT (json_populate_record(s, json_build_object('id', gen_random_uuid(), 'assignment_id', md5((n / 30)::text)))).*
       FROM sessions s, generate_series(1, ${HISTORY}) n; ANALYZE sessions`,
    );

    /** A connection reports what it has read when it ends. */
    async function countRowsRead() {
      const others = 'SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';
      await until(async () => !(await query(DATABASE_URL, others)).length);
      const sql = "SELECT (seq_tup_read + idx_tup_fetch)::int AS n FROM pg_stat_user_tables WHERE relname = 'sessions'";
      return (await query(DATABASE_URL, sql))[0].n;
    }

    const before = await countRowsRead();
    const server = await startServer({ DATABASE_URL });
    // A prepared statement can change its plan after five runs.
    for (let count = 0; count < 10; count++)
      expect((await ok(client(site.key, server).get(`/v1/site/sessions?assignmentId=${id}`))).items).toHaveLength(1);
    await server.stop();
    const read = (await countRowsRead()) - before;
    expect(read).toBeGreaterThan(0);
    expect(read).toBeLessThan(HISTORY / 10);
  });
});
