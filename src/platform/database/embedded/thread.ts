import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flush } from './flush.js';

// What runs on the embedded database's thread.

/** Messages of PostgreSQL's protocol, or a command for the thread itself. */
export type ThreadRequest = Uint8Array | 'reset' | 'close';
/** The protocol's answer to each request in turn, or else why the thread is about to end. */
export type ThreadResponse = Uint8Array | string;

/** The part of Emscripten's file system that reaches the real one. */
interface HostFiles {
  stream_ops: { fsync?(stream: { nfd: number }): void };
  tryFSOperation(operation: () => void): void;
}

// PGlite's `fdatasync` does nothing, so the log must be flushed with `fsync`.
const DURABLE = ['fsync=on', 'wal_sync_method=fsync'];
// PGlite fills all its buffers at once, and the system caches the files too. A small sample keeps ANALYZE short.
const SMALL = ['shared_buffers=32MB', 'min_wal_size=32MB', 'max_wal_size=64MB', 'default_statistics_target=10'];
// As on a server, so that prepared statements use indexes while a table is still small.
const BY_INDEX = 'random_page_cost=1.1';
const SETTINGS = [...DURABLE, ...SMALL, BY_INDEX];

const port = parentPort!;
let flushes = 0;

/** PGlite's own files have no `fsync`. */
class FlushedFiles extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun!.push((module) => {
      const files = (module as unknown as { NODEFS: HostFiles }).NODEFS;
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => flush(nfd));
        flushes++;
      };
    });
    return { emscriptenOpts: Object.assign(emscriptenOpts, { onAbort: (what: unknown) => crash(String(what)) }) };
  }
}

/** Ends the thread on the spot. PGlite would swallow an exception, and run a dead PostgreSQL's loop for ever. */
function crash(cause: string): never {
  port.postMessage(cause satisfies ThreadResponse);
  process.exit(1);
}

const pglite = await PGlite.create({
  fs: new FlushedFiles(workerData as string),
  startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), ...SETTINGS.flatMap((to) => ['-c', to])],
  onStderr(line) {
    const cause = /^\S+ \S+ \S+ \[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
    return cause ? crash(cause) : false;
  },
});

// Check that commits reach the disk, with one that writes to the log and to no table.
const before = flushes;
await pglite.exec("SELECT pg_logical_emit_message(true, 'oddsbox', '')");
if (flushes === before) crash('it does not flush its commits to the disk, so a power cut could lose moves');

for await (const [request] of on(port, 'message') as AsyncIterable<[ThreadRequest]>) {
  const parts: Uint8Array[] = [];
  // PGlite has a single session, which outlives each connection.
  if (request === 'reset') await pglite.exec('ROLLBACK; DEALLOCATE ALL');
  else if (request === 'close') await pglite.close();
  else await pglite.execProtocolRawStream(request, { onRawData: (bytes) => parts.push(bytes.slice()) });
  const answer = new Uint8Array(Buffer.concat(parts));
  port.postMessage(answer satisfies ThreadResponse, [answer.buffer]);
}
