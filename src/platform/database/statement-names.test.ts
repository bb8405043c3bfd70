import { expect, test } from '@jest/globals';
import { newStatementNamer } from './statement-names.js';

const lastOfMany = (name: ReturnType<typeof newStatementNamer>, sql: string) =>
  Array.from({ length: 10 }, () => name({ sql })).at(-1);

test('statements that keep coming get a name each, up to a limit, and keep it', () => {
  const name = newStatementNamer();
  expect(name({ sql: 'SELECT once' })).toBe('');
  const names = Array.from({ length: 300 }, (_, index) => lastOfMany(name, `SELECT ${index}`));
  expect(new Set(names.filter(Boolean)).size).toBe(200);
  expect(names.slice(200)).toEqual(Array(100).fill(''));
  expect(name({ sql: 'SELECT 7' })).toBe(names[7]);
});

test.each(['SELECT FROM t WHERE id IN ($1,$2)', 'INSERT INTO t VALUES ($1), ($2)', 'SELECT /* plan each time */'])(
  '%s gets none',
  (sql) => {
    expect(lastOfMany(newStatementNamer(), sql)).toBe('');
  },
);
