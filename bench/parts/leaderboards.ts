import { query } from '../../test/support/database/database.js';
import { signUp } from '../support/client.js';
import { type Figure, ratios } from '../support/figures.js';
import { oddsbox, postgres } from '../support/servers.js';
import { alternate, medianOver, millisecondsOf } from '../support/timing.js';

/** `sort` is SQL for the stored value of a player whose `place` runs from 0, the top, to 1. */
const BOARDS = [
  { name: 'Scores', preset: 'shut-the-box/golf', metric: 'best', sort: 'floor(place * 79)' },
  { name: 'Winnings', preset: 'deal-or-no-deal/us-show', metric: 'total', sort: '-floor((1 - place) * 1e9)' },
];
type Board = (typeof BOARDS)[number];

const READS = [
  ['first', 'the first page', 2],
  ['deep', 'a page half way down', 3],
  ['me', '/me for a middling player', 3],
] as const;

export default async function* leaderboards(): AsyncIterable<Figure> {
  for (const board of BOARDS) {
    const [small, large] = [await readsOf(board, 10_000), await readsOf(board, 1_000_000)];
    for (const [read, name, atMost] of READS) {
      const timed = (reads: typeof small) => () => medianOver(400, () => millisecondsOf(reads[read]));
      const times = await alternate(5, { small: timed(small), large: timed(large) });
      yield { name: `${board.name}: ${name}, of 1,000,000`, values: times.large, unit: 'ms' };
      yield { name: '  over the same of 10,000', values: ratios(times.large, times.small), atMost };
    }
  }
}

/** Ways to read a board of so many players, among a thousand small ones that could mislead the planner. */
async function readsOf({ preset, metric, sort }: Board, players: number) {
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
    SELECT 'public/${preset}/${metric}/all', id, '${metric}', 1, ${sort}, ${sort} FROM (
      SELECT id, CASE WHEN id = '${id}' THEN 0.5 ELSE random() END AS place FROM players
    ) AS places;
    INSERT INTO standings (board, player_id, metric, games, lowest, sum)
    SELECT 'small/' || number / 10, id, 'best', 1, number % 79, 0
    FROM (SELECT id, row_number() OVER () AS number FROM players LIMIT 10000) AS few;
    INSERT INTO band_sizes SELECT board, band, count(*) FROM standings GROUP BY 1, 2`,
  );
  await query(cluster.url, 'VACUUM ANALYZE');
  await query(cluster.url, 'CHECKPOINT');

  const [mine] = await query(cluster.url, `SELECT sort FROM standings WHERE player_id = '${id}'`);
  const cursor = Buffer.from(`${mine.sort} ${id}`).toString('base64url');
  const path = `/v1/leaderboards/${preset}`;
  const reads = {
    first: () => pupil.get(`${path}?metric=${metric}`),
    deep: () => pupil.get(`${path}?metric=${metric}&cursor=${cursor}`),
    me: () => pupil.get(`${path}/me?metric=${metric}`),
  };
  for (const { rank } of [(await reads.me()).entry, (await reads.deep()).items[0]])
    if (Math.abs(rank / players - 0.5) > 0.05) throw new Error(`Rank ${rank} is not half way down ${players}`);
  return reads;
}
