import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../server/ports.js';

export type Cluster = Awaited<ReturnType<typeof startPostgres>>;

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];

/** The folder of PostgreSQL's programs, if they are installed. */
export const postgresPrograms = [...(process.env.PATH ?? '').split(delimiter), ...debianFolders.reverse()].find(
  (folder) => existsSync(join(folder, 'initdb')),
);

export const HOW_TO_GET_POSTGRES =
  "PostgreSQL's programs are missing: put initdb and pg_ctl on the PATH. On Debian: apt-get install postgresql";

const idOfNobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));

/**
 * A throw-away PostgreSQL on a free loopback port, with default durability and any further `settings`. `stop`,
 * `start` and `restart` keep its data and port, and `remove` ends it for good.
 */
export async function startPostgres(settings: Record<string, string> = {}) {
  if (!postgresPrograms) throw new Error(HOW_TO_GET_POSTGRES);
  const folder = mkdtempSync(join(tmpdir(), 'oddsbox-postgres-'));
  const [data, logFile] = [join(folder, 'data'), join(folder, 'log')];

  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(postgresPrograms, program), ['--pgdata', data, ...args], { cwd: folder, ...owner });

  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  const port = await freePort();
  const all = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', ...settings };
  for (const [name, value] of Object.entries(all))
    appendFileSync(join(data, 'postgresql.conf'), `${name} = '${value}'\n`);

  const start = () => run('pg_ctl', 'start', '--log', logFile);
  /** An `immediate` stop is a crash. */
  const stop = (mode: 'fast' | 'immediate' = 'fast') => run('pg_ctl', 'stop', '--mode', mode);
  await start();

  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    logFile,
    start,
    stop,
    restart: () => stop().then(start),
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await stop('immediate');
      rmSync(folder, { recursive: true });
    },
  };
}
