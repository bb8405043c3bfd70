import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { anyone, atOnce, signUp } from '../support/api/client.js';
import { newDatabase } from '../support/database/cluster-databases.js';
import { query, scratchFolder } from '../support/database/database.js';
import { describeOnPostgres, until } from '../support/server/instances.js';
import { DAILY_BACKUPS, killServers, launch, startServer, type Settings } from '../support/server/server.js';
import { shortenPauses } from '../support/server/short-waits.js';

describeOnPostgres('a DATABASE_URL with no sslmode', (cluster) => {
  let [data, certificate] = ['', ''];

  beforeAll(async () => {
    [{ data_directory: data }] = await query(cluster().url, 'SHOW data_directory');
    certificate = join(dirname(data), 'certificate');
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=school'.split(' ');
    execFileSync('openssl', [...request, '-keyout', `${certificate}.key`, '-out', certificate], { stdio: 'ignore' });
    chmodSync(`${certificate}.key`, 0o600);
    execFileSync('chown', [`--reference=${data}`, `${certificate}.key`]);
    for (const setting of [
      `ssl_cert_file = '${certificate}'`,
      `ssl_key_file = '${certificate}.key'`,
      'log_connections = on',
    ])
      await query(cluster().url, `ALTER SYSTEM SET ${setting}`);
    await query(cluster().url, "CREATE ROLE school LOGIN SUPERUSER PASSWORD 'chalk'");
  });
  afterEach(async () => void (await killServers()));

  async function setUpServer(ssl: 'on' | 'off', admitted = 'host') {
    const rules = ['host all postgres 127.0.0.1/32 trust', `${admitted} all school 127.0.0.1/32 scram-sha-256`];
    writeFileSync(join(data, 'pg_hba.conf'), rules.join('\n'));
    await query(cluster().url, `ALTER SYSTEM SET ssl = ${ssl}`);
    await cluster().restart();
  }

  const newUrl = async () => (await newDatabase(cluster())).replace('postgres@', 'school:chalk@');

  /** Whether each connection to this database used TLS, by PostgreSQL's own log. */
  const listEncrypted = (url: string) =>
    readFileSync(cluster().logFile, 'utf8')
      .split('\n')
      .filter((line) => line.includes(`authorized: user=school database=${new URL(url).pathname.slice(1)}`))
      .map((line) => line.includes('SSL enabled'));

  /** Makes every kind of connection: migration, pool, listener, daily backup, export, import and another command. */
  async function useEveryConnection() {
    const [DATABASE_URL, target, file] = [await newUrl(), await newUrl(), join(scratchFolder(), 'backup')];
    const server = await startServer({ DATABASE_URL, ...DAILY_BACKUPS, BACKUP_DIR: scratchFolder() });
    await atOnce(10, () => signUp(undefined, server));
    await until(
      async () => (await query(cluster().url, "SELECT FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")).length,
    );
    await server.stop();
    expect(server.output.stdout).toContain("Wrote the day's backup");
    expect(await launch({ DATABASE_URL }, ['export', file]).exited).toBe(0);
    expect(await launch({ DATABASE_URL: target }, ['import', file]).exited).toBe(0);
    expect(await launch({ DATABASE_URL }, ['create-site', 'Club']).exited).toBe(0);
    return new Set([DATABASE_URL, target].flatMap(listEncrypted));
  }

  test.each([
    ['offers TLS', 'on', 'host', true],
    ['has no TLS', 'off', 'host', false],
    ['has TLS, but admits this user only without it', 'on', 'hostnossl', false],
  ] as const)('works on a server that %s, and uses TLS wherever it can', async (_name, ssl, admitted, encrypted) => {
    await setUpServer(ssl, admitted);
    expect(await useEveryConnection()).toEqual(new Set([encrypted]));
  });

  test('follows a server that turns TLS on, and off again', async () => {
    await setUpServer('off');
    const server = await startServer({ DATABASE_URL: await newUrl(), ...shortenPauses(30_000) });
    const isHealthy = async () => (await anyone(server).get('/health')).ok;
    await setUpServer('on', 'hostssl');
    await until(isHealthy);
    await setUpServer('off');
    await until(isHealthy);
    expect(listEncrypted(server.settings.DATABASE_URL!)).toContain(true);
  });

  test('does not fall back where TLS is asked for in another way, or use it where it is refused', async () => {
    const url = await newUrl();
    const runExport = async (fields: string, settings: Settings = {}) => {
      const { exited, output } = launch({ DATABASE_URL: url + fields, ...settings }, ['export', 'backup']);
      return exited.then(() => output.stderr);
    };
    await setUpServer('off');
    for (const said of [
      await runExport('?ssl=true'),
      await runExport(`?sslrootcert=${certificate}`),
      await runExport('', { PGSSLMODE: 'require' }),
    ])
      expect(said).toContain('does not support SSL');
    await setUpServer('on');
    await runExport('?sslmode=disable');
    await runExport('', { PGSSLMODE: 'disable' });
    expect(new Set(listEncrypted(url))).toEqual(new Set([false]));
  });
});
