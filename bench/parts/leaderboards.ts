import { query } from '../../test/support/database.js';
import { signUp } from '../support/client.js';
import { type Figure, ratios } from '../support/figures.js';
import { oddsbox, postgres } from '../support/servers.js';
import { alternate, medianOver, millisecondsOf } from '../support/timing.js';

const PATH = '/v1/leaderboards/shut-the-box/golf';
const BOARD = 'public/shut-the-box/golf/best/all';
/** Golf's scores run from 0 to 78, so each is shared by many players. */
const SCORES = 79;
const MIDDLING = 39;

export default async function* leaderboards(): AsyncIterable<Figure> {
  const [small, large] = [await boardOf(10_000), await boardOf(1_000_000)];
  const targets = [
    ['first', 'The first page', 2],
    ['deep', 'A page half way down', 20],
    ['me', '/me for a middling player', 20],
  ] as const;
  for (const [read, name, atMost] of targets) {
    const timed = (board: typeof small) => () => medianOver(400, () => millisecondsOf(board[read]));
    const times = await alternate(5, { small: timed(small), large: timed(large) });
    yield { name: `${name}, of 1,000,000`, values: times.large, unit: 'ms' };
    yield { name: '  over the same of 10,000', values: ratios(times.large, times.small), atMost };
  }
}

/** Ways to read a board of so many players, which has a database to itself. */
async function boardOf(players: number) {
  const cluster = await postgres();
  const pupil = await signUp(await oddsbox(cluster));
  const { id } = await pupil.get('/v1/players/me');
  await query(
    cluster.url,
    // Checking a million foreign keys would take most of the run.
    `SET session_replication_role = replica;
    INSERT INTO players (id, name, created_at, last_seen_at)
    SELECT gen_random_uuid() AS id, 'Pupil', now(), now() FROM generate_series(2, ${players}) ORDER BY id;
    INSERT INTO standings (board, player_id, metric, games, lowest, sum)
    SELECT '${BOARD}', id, 'best', 1, score, score FROM (
      SELECT id, CASE WHEN id = '${id}' THEN ${MIDDLING} ELSE floor(random() * ${SCORES}) END AS score FROM players
    ) AS scores`,
  );
  await query(cluster.url, 'VACUUM ANALYZE');
  await query(cluster.url, 'CHECKPOINT');

  const cursor = Buffer.from(`${MIDDLING} ${id}`).toString('base64url');
  const reads = {
    first: () => pupil.get(PATH),
    deep: () => pupil.get(`${PATH}?cursor=${cursor}`),
    me: () => pupil.get(`${PATH}/me`),
  };
  for (const { rank } of [(await reads.me()).entry, (await reads.deep()).items[0]])
    if (Math.abs(rank / players - 0.5) > 0.05) throw new Error(`Rank ${rank} is not half way down ${players}`);
  return reads;
}
