import { randomUUID } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import { expect, test } from '@jest/globals';
import { isUUID } from 'class-validator';
import { migrationOf, migrationsOf } from './releases.js';

const FIRST_NEW = '20261231000100_safe_defaults';
const ids = Object.fromEntries(
  ['taught', 'keyRun', 'maths', 'club', 'teacher', 'pupil', 'removed'].map((name) => [name, randomUUID()]),
);

/** Two sites with a class each. In the first, the teacher is also a pupil, and another pupil has been removed. */
const STORED = `
  INSERT INTO sites (id, name, origins, time_zone, key_hash, created_at)
  VALUES (:taught, 'taught', '{}', 'UTC', 'a', now()), (:keyRun, 'key-run', '{}', 'UTC', 'b', now());
  INSERT INTO classes (id, site_id, name, created_at) VALUES (:maths, :taught, 'Maths', now()), (:club, :keyRun, 'Club', now());
  INSERT INTO players (id, site_id, made_by_class_id, name, created_at)
  VALUES (:teacher, :taught, NULL, 'Calm Badger', now()), (:pupil, :taught, :maths, 'Quick Robin', now()),
    (:removed, :taught, :maths, 'Eager Otter', now());
  INSERT INTO teachers (class_id, player_id, place) VALUES (:maths, :teacher, :maths);
  INSERT INTO members (class_id, player_id, name, place, joined_at)
  VALUES (:maths, :teacher, 'Both', :teacher, now()), (:maths, :pupil, 'Alpha', :pupil, now());
`.replace(/:(\w+)/g, (_, name) => `'${ids[name]}'`);

test('stored sites and classes keep their settings, and lose nobody', async () => {
  const db = await PGlite.create();
  const read = async (sql: string) => (await db.query<any>(sql)).rows;
  for (const name of Object.keys(migrationsOf('.')).sort()) {
    if (name === FIRST_NEW) await db.exec(STORED);
    await db.exec(migrationOf('.', name));
  }
  expect(await read('SELECT name, players_may_teach, players_may_erase FROM sites ORDER BY name')).toEqual([
    { name: 'key-run', players_may_teach: false, players_may_erase: true },
    { name: 'taught', players_may_teach: true, players_may_erase: true },
  ]);
  expect(await read('SELECT DISTINCT share_names, lock_names FROM classes')).toEqual([
    { share_names: false, lock_names: false },
  ]);
  expect(await read('SELECT name FROM members')).toEqual([{ name: 'Alpha' }]);
  const removed = await read('SELECT name, place FROM removed_members ORDER BY name');
  expect(removed.map(({ name }) => name)).toEqual(['Both', 'Eager Otter']);
  expect(isUUID(removed[1].place, '7')).toBe(true);
  await db.close();
});
