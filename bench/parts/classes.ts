import { query } from '../../test/support/database.js';
import { begin, type Client, client, signUp } from '../support/client.js';
import { type Figure, ratios } from '../support/figures.js';
import { oddsbox, postgres } from '../support/servers.js';
import { alternate, medianOver, millisecondsOf } from '../support/timing.js';

const ATTEMPTS = 3;

export default async function* classes(): AsyncIterable<Figure> {
  const [quiet, busy] = [await schoolAmong(1000), await schoolAmong(1_000_000)];
  const lessons = {
    quiet: await lessonOf(40, quiet),
    busy: await lessonOf(40, busy),
    large: await lessonOf(400, busy),
  };
  for (const read of ['results', 'summary'] as const) {
    const timed = (lesson: typeof lessons.quiet) => () => medianOver(500, () => millisecondsOf(lesson[read]));
    const times = await alternate(5, {
      quiet: timed(lessons.quiet),
      busy: timed(lessons.busy),
      large: timed(lessons.large),
    });
    yield { name: `The ${read} of 40, among 1,000,000 sessions`, values: times.busy, unit: 'ms' };
    yield { name: '  over the same among 1,000', values: ratios(times.busy, times.quiet), atMost: 2 };
    yield { name: '  400 pupils over 40', values: ratios(times.large, times.busy), atMost: 15 };
  }
}

/** A server with so many other sessions: ten attempts each, by pupils in classes of 25. */
async function schoolAmong(sessions: number) {
  const cluster = await postgres();
  const server = await oddsbox(cluster);
  const id = (number: string) => `lpad(to_hex(${number}), 32, '0')::uuid`;
  const upTo = (count: number) => `FROM generate_series(0, ${count - 1}) AS n`;
  await query(
    cluster.url,
    // Checking a million foreign keys would take most of the run.
    `SET session_replication_role = replica;
    INSERT INTO players (id, name, created_at, last_seen_at) SELECT ${id('n')}, 'Pupil', now(), now() ${upTo(sessions / 10)};
    INSERT INTO classes (id, name, created_at) SELECT ${id('n')}, 'Class', now() ${upTo(sessions / 250)};
    INSERT INTO members (class_id, player_id, name, place, joined_at)
    SELECT ${id('n / 25')}, ${id('n')}, 'Pupil', ${id('n')}, now() ${upTo(sessions / 10)};
    INSERT INTO assignments (id, class_id, title, game, preset, rules, revision, advice, show_theory, created_at)
    SELECT ${id('n')}, ${id('n')}, 'Work', 'shut-the-box', 'golf', '{}', 1, false, true, now() ${upTo(sessions / 250)};
    INSERT INTO sessions (id, assignment_id, game, preset, rules, seed, status, version, state, tallies, created_at, updated_at)
    SELECT ${id('n')}, ${id('n / 250')}, 'shut-the-box', 'golf', '{}', '', 'finished', 1, '{}', '[{}]', now(), now() ${upTo(sessions)};
    INSERT INTO attempts (session_id, player_id, assignment_id, revision, seat, marks, finished_at)
    SELECT ${id('n')}, ${id('n / 10')}, ${id('n / 250')}, 1, 0, '{"best": 40}', now() ${upTo(sessions)}`,
  );
  return { cluster, server };
}

/** Ways to read an assignment that every pupil has played over HTTP. */
async function lessonOf(pupils: number, { cluster, server }: Awaited<ReturnType<typeof schoolAmong>>) {
  const teacher = await signUp(server);
  const { id: classId } = await teacher.post('/v1/classes', { name: 'Year 7' });
  const { items } = await teacher.post(`/v1/classes/${classId}/members`, { names: Array(pupils).fill('Pupil') });
  const { id } = await teacher.post(`/v1/classes/${classId}/assignments`, {
    title: 'Golf',
    game: 'shut-the-box',
    preset: 'golf',
  });
  for (const { signInCode: code } of items) {
    const { token } = await teacher.post('/v1/players/sign-in', { code });
    const pupil = client(server.url, token);
    await Promise.all(Array.from({ length: ATTEMPTS }, () => play(pupil, id)));
  }
  await query(cluster.url, 'VACUUM ANALYZE');
  await query(cluster.url, 'CHECKPOINT');

  const summary = () => teacher.get(`/v1/assignments/${id}/summary`);
  async function results() {
    const rows = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await teacher.get(`/v1/assignments/${id}/results?limit=100&cursor=${cursor}`);
      rows.push(...page.items);
      cursor = page.nextCursor;
    }
    return rows;
  }
  if ((await results()).length !== pupils || (await summary()).turns !== pupils * ATTEMPTS)
    throw new Error(`The lesson of ${pupils} is not all there`);
  return { results, summary };
}

async function play(pupil: Client, assignmentId: string) {
  const game = await begin(pupil, { assignmentId });
  while (!game.isOver()) await game.move();
}
