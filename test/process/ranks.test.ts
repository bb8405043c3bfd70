import { expect, test } from '@jest/globals';
import { anyone, pages } from '../support/client.js';
import { startServer } from '../support/server.js';
import { runSql } from '../support/sql.js';

test('a rank is one more than the players ahead, on either side of any band and from any page', async () => {
  const edges = [0, 255, 256, 272, 4096, 2 ** 31, 2 ** 44].flatMap((edge) => [edge, 0 - edge]);
  const values = edges.flatMap((edge) => [-1, -0.4, 0, 0, 0.6, 1].map((step) => edge + step));
  const first = await startServer();
  await first.stop();
  await runSql(
    first.settings,
    `WITH rows AS (SELECT gen_random_uuid() AS id, value FROM unnest(ARRAY[${values.join()}]::float8[]) AS value),
    pupils AS (INSERT INTO players (id, name, created_at, last_seen_at) SELECT id, 'Pupil', now(), now() FROM rows)
    INSERT INTO standings (board, player_id, metric, games, lowest, sum)
    SELECT 'public/shut-the-box/golf/best/all', id, 'best', 1, value, value FROM rows`,
  );

  const server = await startServer(first.settings);
  const expected = values
    .toSorted((a, b) => a - b)
    .map((value) => ({ value, rank: 1 + values.filter((other) => other < value).length }));
  for (const limit of [1, 2, 5])
    expect((await pages(anyone(server), '/v1/leaderboards/shut-the-box/golf', limit)).flat()).toMatchObject(expected);
});
