import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
// Pinned, as version 1.6 crashes Node 20.
import { tryLock } from 'fs-native-extensions';
import type { Postgres } from '../connections.js';
import { DISK_FULL } from '../errors.js';
import { Engine } from './engine.js';
import { flushPath } from './flush.js';
import { Wire } from './wire.js';

/** Enough for a new file of PostgreSQL's log, and for what recovery writes. */
const ROOM_TO_RECOVER = 32 * 2 ** 20;

export const locateDatabaseFolder = (dataDir: string): string => join(dataDir, 'postgres');

export async function readFreeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export async function openEmbedded(dataDir: string): Promise<Postgres> {
  const lock = lockFolder(dataDir);
  const folder = locateDatabaseFolder(dataDir);
  if (!existsSync(folder)) await createDatabase(folder);
  let engine = await new Engine(folder).waitForStart();
  let isClosed = false;

  /** After a crash, the next connection starts PostgreSQL again, which recovers from its log. */
  async function ensureEngine(): Promise<Engine> {
    // A request can still be running after shutdown. It must not restart the database, whose folder is no longer locked.
    if (engine.crash && isClosed) throw engine.crash;
    if (engine.crash?.code === DISK_FULL && (await readFreeBytes(folder)) < ROOM_TO_RECOVER) throw engine.crash;
    if (engine.crash) engine = new Engine(folder);
    return engine.waitForStart();
  }

  return {
    kind: 'embedded',
    schema: 'public',
    config: { stream: () => new Wire(ensureEngine), user: 'postgres', database: 'postgres', ssl: false },
    async close() {
      isClosed = true;
      // Closing can fail only at its final checkpoint, and the next start then recovers from the log.
      await engine.close().catch(({ message }: Error) => console.error(`${message}. Every answered move is safe.`));
      closeSync(lock);
    },
  };
}

/** PGlite takes no lock of its own. The system frees this one however the process ends. */
function lockFolder(dataDir: string): number {
  let lock: number;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // Windows locks only a file that is open to read or to write, and appending is neither.
    lock = openSync(join(dataDir, 'lock'), 'a+');
  } catch (error) {
    throw new Error(`DATA_DIR cannot be used: ${(error as Error).message}`, { cause: error });
  }
  if (!tryLock(lock)) throw new Error(`${dataDir} is in use by another Oddsbox. Stop that server first`);
  return lock;
}

/** Made under another name, so that a first start that is cut short leaves no half-made database. */
async function createDatabase(folder: string): Promise<void> {
  console.error('Setting up a new database. This takes a few seconds, and happens only once.');
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  let fault = 'The setting up was cut short';
  const maker = fork(new URL('create.js', import.meta.url), [draft], { execArgv: ['--liftoff-only'] });
  const [status] = await once(
    maker.on('message', (cause: string) => (fault = cause)),
    'close',
  );
  if (status !== 0) throw new Error(fault);
  // PGlite unpacks a new database's files itself, and flushes none of them.
  for (const name of ['.', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })]) flushPath(join(draft, name));
  renameSync(draft, folder);
  for (const parent of [dirname(folder), dirname(dirname(folder))]) flushPath(parent);
}
