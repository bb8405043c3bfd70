import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './database.js';

/** A clock that stands still until it is set. Start a server with its `settings`. */
export function fakeClock(start: string) {
  const file = join(scratchFolder(), 'now');
  const set = (time: string) => {
    // By renaming, so that the server never reads half a time.
    writeFileSync(`${file}.next`, time);
    renameSync(`${file}.next`, file);
  };
  set(start);
  const preload = new URL('clock-preload.js', import.meta.url);
  return { set, settings: { NODE_OPTIONS: `--import=${preload.href}`, TEST_CLOCK_FILE: file } };
}
