import { expect, test } from '@jest/globals';
import { admin, anyone, ok, pages } from '../support/api/client.js';
import { newSite } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

test('a rank is one more than the players ahead, on either side of any band and from any page', async () => {
  const edges = [0, 255, 256, 272, 4096, 2 ** 31, 2 ** 44].flatMap((edge) => [edge, 0 - edge]);
  const values = edges.flatMap((edge) => [-1, -0.25, 0, 0, 0.5, 1].map((step) => edge + step));
  const first = await startServer();
  await first.stop();
  await runSql(
    first.settings,
    `WITH rows AS (SELECT gen_random_uuid() AS id, value FROM unnest(ARRAY[${values.join()}]::float8[]) AS value),
    pupils AS (INSERT INTO players (id, name, created_at, last_seen_at) SELECT id, 'Pupil', now(), now() FROM rows)
    INSERT INTO standings (board, player_id, metric, games, lowest, sum)
    SELECT 'public/shut-the-box/golf/best/all', id, 'best', 1, 7 - value, 0 FROM rows`,
  );
  // Each row moves to its band from another, and those that were at 256 leave.
  for (const sql of ['UPDATE standings SET lowest = 7 - lowest', 'DELETE FROM standings WHERE lowest = 256'])
    await runSql(first.settings, sql);

  const server = await startServer(first.settings);
  const left = values.filter((value) => value !== 256).sort((a, b) => a - b);
  const expected = left.map((value) => ({ value, rank: 1 + left.filter((other) => other < value).length }));
  const board = async (limit: number) =>
    (await pages(anyone(server), '/v1/leaderboards/shut-the-box/golf', limit)).flat();
  for (const limit of [1, 2, 5]) expect(await board(limit)).toMatchObject(expected);

  // Erasing any site adds the changes up, as the job would.
  await ok(admin(server).delete(`/v1/sites/${(await newSite({}, server)).id}`));
  expect(await board(2)).toMatchObject(expected);
  await server.stop();
  const rest = 'SELECT players FROM band_changes UNION ALL SELECT players FROM band_sizes WHERE players < 1';
  expect(await runSql(server.settings, rest)).toEqual([]);
});
