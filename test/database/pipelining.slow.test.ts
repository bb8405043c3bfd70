import { afterAll, expect, test } from '@jest/globals';
import { embeddedFolder } from '../support/database/embedded.js';

// From the build, since the database's thread runs a compiled file.
const built = (path: string) => import(String(new URL(`../../dist/platform/database/${path}.js`, import.meta.url)));
const postgres = await (await built('embedded/embedded')).openEmbedded(await embeddedFolder());
const pool = (await built('pools')).newPool(postgres);
await pool.query({ text: 'CREATE TABLE rolls (total int PRIMARY KEY)' });
afterAll(() => pool.end().then(postgres.close));

const add = (total: number) =>
  pool.query({ name: 'add', text: 'INSERT INTO rolls VALUES ($1) RETURNING total', values: [total] });
const stored = async (totals: number[]) =>
  (await pool.query({ text: 'SELECT total FROM rolls WHERE total = ANY ($1) ORDER BY 1', values: [totals] })).rows;

test('statements that are sent together each get their own answer, and one that fails takes no other with it', async () => {
  const answers = await Promise.allSettled([2, 3, 2, 4].map(add));
  expect(
    answers.map((answer) => (answer.status === 'fulfilled' ? answer.value.rows[0].total : answer.reason.code)),
  ).toEqual([2, 3, '23505', 4]);
  expect(await stored([2, 3, 4])).toEqual([{ total: 2 }, { total: 3 }, { total: 4 }]);
});

test('no statement slips into a transaction, to be undone with it', async () => {
  const [before, borrowing, behind] = [add(5), pool.connect(), add(6)];
  const transaction = await borrowing;
  await transaction.query('BEGIN; INSERT INTO rolls VALUES (7)');
  const during = add(8);
  expect((await transaction.query('SELECT total FROM rolls WHERE total > 4 ORDER BY 1')).rows).toEqual([
    { total: 5 },
    { total: 7 },
  ]);
  await transaction.query('ROLLBACK');
  transaction.release();
  await Promise.all([before, behind, during]);
  expect(await stored([5, 6, 7, 8])).toEqual([{ total: 5 }, { total: 6 }, { total: 8 }]);
});

test('a statement that was sent behind one that stalls gives up, as an outage', async () => {
  const answers = await Promise.allSettled([pool.query({ text: 'SELECT pg_sleep(15)' }), stored([2])]);
  const { isOutage } = await built('errors');
  expect(answers.map((answer) => answer.status === 'rejected' && isOutage(answer.reason))).toEqual([true, true]);
});
