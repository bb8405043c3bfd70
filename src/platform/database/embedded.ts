import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { PGlite } from '@electric-sql/pglite';
// Pinned, as version 1.6 crashes Node 20.
import { tryLock } from 'fs-native-extensions';
import type { Postgres } from './database.js';

const TERMINATE = 'X'.charCodeAt(0);

export async function openEmbedded(dataDir: string): Promise<Postgres> {
  const lock = lockFolder(dataDir);
  const folder = join(dataDir, 'postgres');
  if (!existsSync(folder)) await create(folder);
  const pglite = await PGlite.create(folder);
  return {
    embedded: true,
    config: { stream: () => new Wire(pglite), user: 'postgres', database: 'postgres', ssl: false },
    async close() {
      await pglite.close();
      closeSync(lock);
    },
  };
}

/** PGlite takes no lock of its own. The system frees this one however the process ends. */
function lockFolder(dataDir: string): number {
  let lock: number;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    lock = openSync(join(dataDir, 'lock'), 'a');
  } catch (error) {
    throw new Error(`DATA_DIR cannot be used: ${(error as Error).message}`, { cause: error });
  }
  if (!tryLock(lock)) throw new Error(`${dataDir} is in use by another Oddsbox. Stop that server first`);
  return lock;
}

/** Made under another name, so that a first start that is cut short leaves no half-made database. */
async function create(folder: string): Promise<void> {
  console.error('Setting up a new database. This takes a few seconds, and happens only once.');
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

/** Stands in for the socket between `pg` and PGlite, so that one driver serves both kinds of database. */
class Wire extends Duplex {
  constructor(private readonly pglite: PGlite) {
    super();
  }

  setNoDelay(): void {}
  ref(): void {}

  connect(): void {
    // PGlite has a single session, which outlives each connection.
    this.pglite.exec('ROLLBACK; DEALLOCATE ALL').then(
      () => this.emit('connect'),
      (error: Error) => this.destroy(error),
    );
  }

  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const messages = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (messages[0] === TERMINATE) return done();
    this.pglite.execProtocolRaw(messages).then((answer) => {
      const bytes = Buffer.from(answer);
      // PGlite never waits for I/O, so a run of queries would keep other requests from being heard.
      setImmediate(() => {
        this.push(bytes);
        done();
      });
    }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }
}
