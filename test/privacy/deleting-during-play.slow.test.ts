import { expect, test } from '@jest/globals';
import pg from 'pg';
import { atOnce, type Client, ok, signUp } from '../support/api/client.js';
import { query } from '../support/database/database.js';
import { describeOnPostgres, until, untilWaiting } from '../support/server/instances.js';
import { begin, giveUp } from '../support/scenarios/play.js';
import { newClass, newSite } from '../support/scenarios/school.js';
import { type Server, startServer } from '../support/server/server.js';

async function newLesson(server: Server) {
  const teacher = await signUp(undefined, server);
  const maths = await newClass(teacher, server);
  return { teacher, maths, assignment: await maths.assign() };
}

type Lesson = Awaited<ReturnType<typeof newLesson>>;

const DELETIONS: Record<string, (lesson: Lesson) => ReturnType<Client['delete']>> = {
  'a class': ({ teacher, maths }) => teacher.delete(maths.path),
  'an assignment': ({ teacher, assignment }) => teacher.delete(assignment.path),
  "a class's last teacher": ({ teacher }) => teacher.delete('/v1/players/me'),
};

/** A connection reports its statistics as it ends, so the server is stopped first. */
async function countDeadlocks(server: Server, url: string) {
  await server.stop();
  const others = `SELECT FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`;
  await until(async () => !(await query(url, others)).length);
  const [{ count }] = await query(url, 'SELECT sum(deadlocks)::int AS count FROM pg_stat_database');
  await query(url, 'SELECT pg_stat_reset()');
  return count;
}

describeOnPostgres('deleting during play', (cluster) => {
  test.each(Object.keys(DELETIONS))('%s gives way to a commit that is under way', async (what) => {
    const { url } = cluster();
    const server = await startServer({ DATABASE_URL: url });
    const lesson = await newLesson(server);
    const { assignment, maths, teacher } = lesson;
    const pupil = await maths.addPupil('Alpha');
    await giveUp(pupil, assignment.attempt);
    const game = await begin(pupil, assignment.attempt);

    // A commit that ends one attempt and starts another takes these two locks, in this order.
    const commit = new pg.Client(url);
    await commit.connect();
    await commit.query('BEGIN');
    await commit.query('SELECT FROM attempts WHERE session_id = $1 FOR NO KEY UPDATE', [game.session.id]);
    const deleted = DELETIONS[what]!(lesson);
    await untilWaiting(url);
    await commit.query('SELECT FROM assignments WHERE id = $1 FOR KEY SHARE', [assignment.id]);
    await commit.query('COMMIT');
    await commit.end();

    expect((await deleted).status).toBe(204);
    expect((await teacher.get(assignment.path)).ok).toBe(false);
    await ok(game.resign());
    expect(await countDeadlocks(server, url)).toBe(0);
  });

  test('classes and assignments are deleted even though their pupils never stop playing', async () => {
    const { url } = cluster();
    const server = await startServer({ DATABASE_URL: url });
    const stranger = await (await newSite({}, server)).signIn('stranger');
    for (const remove of Object.values(DELETIONS)) {
      const lesson = await newLesson(server);
      const pupils = await atOnce(16, (index) => lesson.maths.addPupil(`Pupil ${index}`));
      let games = 0;
      const playing = pupils.map(async (pupil) => {
        for (; ; games++) {
          const started = await pupil.post('/v1/sessions', lesson.assignment.attempt);
          if (!started.ok) return started.status;
          await ok(pupil.post(`/v1/sessions/${started.body.id}/resign`));
        }
      });
      await until(() => games > 40);
      await Promise.all([ok(remove(lesson)), giveUp(stranger)]);
      expect(await Promise.all(playing)).toEqual(pupils.map(() => 404));
    }
    expect(await countDeadlocks(server, url)).toBe(0);
  });
});
