import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freshDatabase, scratchFolder } from '../database/database.js';

export type Settings = Record<string, string | undefined>;
export type Server = Awaited<ReturnType<typeof startServer>>;

export const ADMIN_TOKEN = 'admin-token-for-the-tests';
export const MAIN = fileURLToPath(new URL('../../../dist/main.js', import.meta.url));

const ENDLESS_MINUTE = fileURLToPath(new URL('endless-minute-preload.cjs', import.meta.url));

/** Rate limits, whose minute lasts for as long as the test needs to reach them. */
export const RATE_LIMITED = { RATE_LIMIT: 'on', TEST_ENDLESS_MINUTE: 'true', LOG_LEVEL: 'error' };

/** A test's server writes none without this. */
export const DAILY_BACKUPS = { DAILY_BACKUPS: 'on' };

/** A run starts hundreds of servers. These flags, and a shared cache of compiled code, shorten each start. */
const QUICK_START = ['--min-semi-space-size=16', '--initial-old-space-size=128', '--preserve-symlinks'];
const findCodeCache = () => join(process.env.TEST_FOLDER!, 'code-cache');

const running = new Set<() => Promise<unknown>>();

export const killServers = () => Promise.all([...running].map((kill) => kill()));

/** Runs the built command with these settings and none of the developer's own. It does not wait for start-up. */
export function launch(settings: Settings = {}, args: string[] = [], main = MAIN) {
  // A benchmark measures the server as it really runs.
  const flags = process.env.TEST_RUN ? [...QUICK_START] : [];
  if (settings.TEST_ENDLESS_MINUTE) flags.push('--require', ENDLESS_MINUTE);
  // At a low priority, the coach's threads and a backup would starve beside the other tests.
  const forTests = process.env.TEST_RUN
    ? { DAILY_BACKUPS: 'off', LOW_PRIORITY_WORK: 'off', NODE_COMPILE_CACHE: findCodeCache() }
    : {};
  const child = spawn(process.execPath, [...flags, main, ...args], {
    cwd: scratchFolder(),
    // Far from UTC, so that a time which is read or written in the computer's own zone shows.
    env: {
      TZ: 'Pacific/Chatham',
      TIME_ZONE: 'UTC',
      PORT: '0',
      RATE_LIMIT: 'off',
      ADMIN_TOKEN,
      ...forTests,
      ...settings,
    },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));

  /** The exit code, or null after a signal. */
  const exited = new Promise<number | null>((resolve) => child.on('close', resolve));
  const signal = (name: NodeJS.Signals) => () => {
    child.kill(name);
    return exited;
  };
  const kill = signal('SIGKILL');
  running.add(kill);
  return { child, output, exited, stop: signal('SIGTERM'), kill };
}

/**
 * A listening server, on a fresh database unless the settings name one. So `startServer(server.settings)` is a
 * restart, or a second instance. It is killed when its test file ends.
 */
export async function startServer(asked: Settings = {}, args: string[] = [], main?: string) {
  const settings: Settings =
    'DATA_DIR' in asked || asked.DATABASE_URL ? asked : { ...asked, ...(await freshDatabase()) };
  const server = launch(settings, args, main);
  const url = await new Promise<string>((resolve, reject) => {
    server.child.stderr.on('data', () => {
      const banner = /(http:\/\/127\.0\.0\.1:\d+)\/docs/.exec(server.output.stderr);
      if (banner) resolve(banner[1]!);
    });
    void server.exited.then((code) => reject(new Error(`Oddsbox exited with ${code}: ${server.output.stderr}`)));
  });
  return { ...server, url, settings };
}
