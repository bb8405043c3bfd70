import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../database/database.js';

/** A clock that stands still until it is set. Start a server with its `settings`. */
export function fakeClock(start: string) {
  const file = join(scratchFolder(), 'now');
  let now: number;
  const set = (time: string) => {
    now = Date.parse(time);
    // By renaming, so that the server never reads half a time.
    writeFileSync(`${file}.next`, time);
    renameSync(`${file}.next`, file);
  };
  set(start);
  const preload = new URL('clock-preload.js', import.meta.url);
  const advance = (ms: number) => set(new Date(now + ms).toISOString());
  return {
    set,
    advance,
    now: () => now,
    settings: { NODE_OPTIONS: `--import=${preload.href}`, TEST_CLOCK_FILE: file },
  };
}

export const HELD = 'Held back';
export const RELEASED = 'The clock is trusted again';

export const timesSaid = (server: { output: { stdout: string } }, words: string) =>
  server.output.stdout.split(words).length - 1;
