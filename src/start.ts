import { once } from 'node:events';
import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { openPostgres } from './platform/database/postgres.js';
import type { Settings } from './platform/settings.js';

export async function start(settings: Settings): Promise<void> {
  // On a machine with memory to spare, V8 would let the heap reach four times its live size between collections.
  setFlagsFromString('--heap-growing-percent=100');
  await checkPort(settings);
  const opening = openPostgres(settings);
  // The embedded database opens on its own thread while the code loads. A connection to a server could time out meanwhile.
  if (settings.DATABASE_URL) await opening;
  const [postgres, { serve }] = await Promise.all([opening, import('./serve.js')]);
  await serve(settings, postgres);
}

/** Done first, because opening the database takes seconds. */
async function checkPort({ PORT, HOST }: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(PORT, HOST);
  await once(probe, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === 'EADDRINUSE'
        ? `Port ${PORT} is already in use. Stop the program that has it, or set PORT to another`
        : `HOST ${HOST} and PORT ${PORT} cannot be listened on: ${error.message}`,
    );
  });
  await once(probe.close(), 'close');
}
