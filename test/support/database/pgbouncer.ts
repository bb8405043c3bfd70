import { spawn } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { until } from '../server/instances.js';
import { describeIfInstalled } from '../jest/needs.js';
import { freePort } from '../server/ports.js';

const program = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

export const describeWithPgBouncer = describeIfInstalled(program, 'They need PgBouncer: apt-get install pgbouncer');

/** A PgBouncer in transaction mode, with fewer connections to the server at `url` than Oddsbox makes. */
export async function startPgBouncer(url: string) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'oddsbox-pgbouncer-')), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'users'), '"postgres" ""');
  const settings = `[databases]
    * = host=127.0.0.1 port=${new URL(url).port}
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_type = trust
    auth_file = users
    pool_mode = transaction
    default_pool_size = 4`;
  writeFileSync(join(folder, 'ini'), settings.replace(/^ +/gm, ''));
  // It refuses to run as root.
  const child = spawn(program!, [...(process.getuid?.() === 0 ? ['-u', 'nobody'] : []), 'ini'], { cwd: folder });
  const pooler = {
    url: url.replace(/:\d+\//, `:${port}/`),
    log: '',
    stop() {
      child.kill('SIGKILL');
      rmSync(folder, { recursive: true });
    },
  };
  child.stderr.setEncoding('utf8').on('data', (text) => (pooler.log += text));
  await until(() => pooler.log.includes('process up'));
  return pooler;
}
