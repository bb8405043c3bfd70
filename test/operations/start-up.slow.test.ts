import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { describe, expect, test } from '@jest/globals';
import { anyone } from '../support/api/client.js';
import { freshDatabase } from '../support/database/database.js';
import { embeddedFolder } from '../support/database/embedded.js';
import { freePort, holdPort } from '../support/server/ports.js';
import { launch, MAIN, startServer, type Settings } from '../support/server/server.js';
import { runSql } from '../support/database/sql.js';

/** The line with which start-up fails. It must be the only output, and the exit code must be 1. */
async function failure(settings: Settings, args: string[] = []) {
  const { exited, output } = launch(settings, args);
  expect({ code: await exited, ...output }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
  return output.stderr;
}

describe('start-up stops with one plain line', () => {
  test.each([
    ['PORT', 'eighty'],
    ['PORT', '65536'],
    ['HOST', 'two words'],
    ['PUBLIC_URL', 'no scheme'],
    ['DATABASE_URL', 'not an address'],
    ['DATA_DIR', MAIN],
    ['ADMIN_TOKEN', 'two words'],
    ['RATE_LIMIT', 'maybe'],
    ['TRUST_PROXY', 'my proxy'],
    ['TIME_ZONE', 'Europe/Atlantis'],
    ['SESSION_IDLE_DAYS', '0'],
    ['RETENTION_DAYS', '-1'],
    ['PUBLIC_SIGN_UP', 'maybe'],
    ['WEBHOOK_ALLOW_PRIVATE', 'maybe'],
    ['LOG_LEVEL', 'loud'],
  ])('for a bad %s', async (name, value) => {
    expect(await failure({ [name]: value })).toContain(name);
  });

  test('for an unknown flag', async () => {
    expect(await failure({}, ['--colour'])).toContain('--colour');
  });

  test('for a second process on one folder, and the first plays on', async () => {
    const DATA_DIR = await embeddedFolder();
    const first = await startServer({ DATA_DIR });
    expect(await failure({ DATA_DIR })).toContain(`${DATA_DIR} is in use`);
    expect((await anyone(first).post('/v1/players')).status).toBe(201);
    expect(first.output.stderr).toContain(DATA_DIR);
  });

  test('for a busy port', async () => {
    const { port, release } = await holdPort();
    const line = await failure({ ...(await freshDatabase()), PORT: String(port) }).finally(release);
    expect(line).toContain(`Port ${port} is already in use`);
  });

  test('for a database that cannot be reached, without its password', async () => {
    const line = await failure({ DATABASE_URL: `postgresql://teacher:chalk-dust@127.0.0.1:${await freePort()}/games` });
    expect(line).toContain('DATABASE_URL cannot be reached');
    expect(line).not.toContain('chalk-dust');
  });

  test('for a database that a newer Oddsbox migrated', async () => {
    const server = await startServer();
    await server.stop();
    await runSql(
      server.settings,
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
       VALUES ('later', '', '29990101000000_later', now())`,
    );
    expect(await failure(server.settings)).toContain('migrated by a newer Oddsbox');
  });
});

describe('the banner', () => {
  test('says where the docs and the data are, and how to let other devices in', async () => {
    const { url, output, settings } = await startServer();
    expect((await fetch(`${url}/docs`)).status).toBe(200);
    expect(output.stderr).toContain(settings.DATA_DIR ?? 'DATABASE_URL');
    expect(output.stderr).toMatch(/Other devices: .*--lan/);
  });

  test('gives the address for other devices with --lan', async () => {
    const { url, output, stop } = await startServer({}, ['--lan']);
    await stop();
    const expected = Object.values(networkInterfaces())
      .flatMap((entries) => entries ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => `http://${address}:${new URL(url).port}`);
    expect(/Other devices: .*/.exec(output.stderr)![0].match(/http:\S+/g) ?? []).toEqual(expected);
  });
});

test.each([
  ['--version', JSON.parse(readFileSync('package.json', 'utf8')).version],
  ['--help', '--lan'],
])('%s answers even when a setting is bad', async (flag, expected) => {
  const { exited, output } = launch({ PORT: 'eighty' }, [flag]);
  expect(await exited).toBe(0);
  expect(output.stdout).toContain(expected);
});
