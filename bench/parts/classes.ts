import { setTimeout as sleep } from 'node:timers/promises';
import { max, median } from 'simple-statistics';
import { query } from '../../test/support/database/database.js';
import { LONG, newLesson, stranger, TRADITIONAL } from '../support/classroom.js';
import { playThrough } from '../support/client.js';
import { type Figure, ratios } from '../support/figures.js';
import { memoryOf, oddsbox, postgres } from '../support/servers.js';
import { alternate, medianOver, millisecondsOf } from '../support/timing.js';

const ATTEMPTS = 3;
const ROLLS = 1_000_000;

type School = Awaited<ReturnType<typeof schoolAmong>>;

export default async function* classes(): AsyncIterable<Figure> {
  const [quiet, busy] = [await schoolAmong(1000), await schoolAmong(1_000_000)];
  const lessons = {
    quiet: await lessonOf(40, quiet),
    busy: await lessonOf(40, busy),
    large: await lessonOf(400, busy),
  };
  for (const read of ['results', 'summary', 'insights', 'gradebook'] as const) {
    const timed = (lesson: typeof lessons.quiet) => () => medianOver(300, () => millisecondsOf(lesson[read]));
    const times = await alternate(5, {
      quiet: timed(lessons.quiet),
      busy: timed(lessons.busy),
      large: timed(lessons.large),
    });
    yield { name: `The ${read} of 40, among 1,000,000 sessions`, values: times.busy, unit: 'ms' };
    yield { name: '  over the same among 1,000', values: ratios(times.busy, times.quiet), atMost: 2 };
    yield { name: '  400 pupils over 40', values: ratios(times.large, times.busy), atMost: 15 };
  }
  yield* downloading(quiet);
}

/** Downloads a million rolls, while a stranger moves twenty times a second. */
async function* downloading(school: School): AsyncIterable<Figure> {
  const { teacher, id } = await millionRolls(school);
  const movesDuring = await stranger(school.server);
  const idle = await movesDuring(sleep(3000));

  const memory: number[] = [];
  let lines = 0;
  const download = millisecondsOf(async () => {
    for await (const piece of await teacher.stream(`/v1/assignments/${id}/data`)) {
      lines += piece.toString().split('\n').length - 1;
      memory.push(memoryOf(school.server).now);
    }
  });
  const [milliseconds, busy] = await Promise.all([download, movesDuring(download)]);
  if (lines <= ROLLS) throw new Error(`The file has only ${lines} lines`);

  const inQuarter = (quarter: number) =>
    median(memory.slice(((quarter - 1) * memory.length) / 4, (quarter * memory.length) / 4));
  yield { name: 'A download of 1,000,000 rolls', values: [milliseconds / 1000], unit: 's' };
  yield { name: '  memory meanwhile', values: memory, unit: 'MB' };
  yield { name: '  in its last quarter, over its second', values: [inQuarter(4) / inQuarter(2)], atMost: 1.1 };
  yield { name: "  a stranger's median move, over that when idle", values: [median(busy) / median(idle)], atMost: 3 };
  yield { name: '  their slowest move', values: [max(busy)], unit: 'ms' };
}

/** One long game is played over HTTP, and copied among 40 pupils. */
async function millionRolls(school: School) {
  const { url } = school.cluster;
  const { teacher, classId, id, signIns } = await newLesson(school.server, 40, LONG);
  await playThrough(await signIns[0]!(), { assignmentId: id });
  const original = `(SELECT session_id FROM attempts WHERE assignment_id = '${id}')`;
  const copy = (table: string, key: string) => `
    INSERT INTO ${table} SELECT copied.* FROM copies c, ${table} t,
    json_populate_record(t, json_build_object('${key}', c.id, 'player_id', c.player_id)) AS copied WHERE t.${key} = c.original;`;
  await query(
    url,
    `SET session_replication_role = replica;
    CREATE TEMPORARY TABLE copies AS SELECT gen_random_uuid() AS id, player_id, ${original} AS original
    FROM members, generate_series(1, (
      SELECT ${ROLLS} / 40 / count(*) + 1 FROM events WHERE session_id = ${original} AND data ->> 'type' = 'rolled'
    )) WHERE class_id = '${classId}';
    ${copy('sessions', 'id')} ${copy('seats', 'session_id')} ${copy('attempts', 'session_id')}
    INSERT INTO events SELECT c.id, number, data FROM copies c JOIN events ON session_id = original ORDER BY 1, 2`,
  );
  await query(url, 'VACUUM ANALYZE');
  await query(url, 'CHECKPOINT');
  return { teacher, id };
}

/** A server with so many other sessions: ten attempts each, by pupils in classes of 25. Each has a seat and one event. */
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
    INSERT INTO seats (session_id, seat, kind, player_id, outcome) SELECT ${id('n')}, 0, 'player', ${id('n / 10')}, 'completed' ${upTo(sessions)};
    INSERT INTO events (session_id, number, data) SELECT ${id('n')}, 1, '{"type": "created"}' ${upTo(sessions)};
    INSERT INTO attempts (session_id, player_id, assignment_id, revision, seat, marks, finished_at)
    SELECT ${id('n')}, ${id('n / 10')}, ${id('n / 250')}, 1, 0, '{"best": 40}', now() ${upTo(sessions)}`,
  );
  return { cluster, server };
}

/** Ways to read an assignment that every pupil has played over HTTP. */
async function lessonOf(pupils: number, school: School) {
  const { teacher, classId, id, signIns } = await newLesson(school.server, pupils, TRADITIONAL);
  for (const signIn of signIns) {
    const pupil = await signIn();
    await Promise.all(Array.from({ length: ATTEMPTS }, () => playThrough(pupil, { assignmentId: id })));
  }
  await query(school.cluster.url, 'VACUUM ANALYZE');
  await query(school.cluster.url, 'CHECKPOINT');

  async function inFull(path: string) {
    const rows = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await teacher.get(`${path}?limit=100&cursor=${cursor}`);
      rows.push(...page.items);
      cursor = page.nextCursor;
    }
    return rows;
  }
  const reads = {
    results: () => inFull(`/v1/assignments/${id}/results`),
    summary: () => teacher.get(`/v1/assignments/${id}/summary`),
    insights: () => teacher.get(`/v1/assignments/${id}/insights`),
    gradebook: () => inFull(`/v1/classes/${classId}/gradebook`),
  };
  const isWhole =
    (await reads.results()).length === pupils &&
    (await reads.summary()).turns === pupils * ATTEMPTS &&
    (await reads.insights()).positions.length > 0 &&
    (await reads.gradebook()).filter(({ marks }) => marks[0].mark !== null).length === pupils;
  if (!isWhole) throw new Error(`The lesson of ${pupils} is not all there`);
  return reads;
}
