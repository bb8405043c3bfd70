import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Cluster } from '../../test/support/database/postgres.js';

/** Linux reports processor time in hundredths of a second. */
const MS_PER_TICK = 10;

/** The processor time that a process has used, in milliseconds, with its threads and the children that have ended. */
export function readProcessorTime(pid: number): number {
  // After the program's name, which may hold spaces, come eleven fields and then utime, stime, cutime and cstime.
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
  return fields.slice(11, 15).reduce((total, ticks) => total + Number(ticks) * MS_PER_TICK, 0);
}

/** The same for all of a PostgreSQL server's processes. */
export function readClusterProcessorTime(cluster: Cluster): number {
  const pid = parseInt(readFileSync(join(dirname(cluster.logFile), 'data/postmaster.pid'), 'utf8'));
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  try {
    return [pid, ...children.map(Number)].reduce((total, each) => total + readProcessorTime(each), 0);
  } catch {
    // A connection's process ended meanwhile, and its time has moved to its parent.
    return readClusterProcessorTime(cluster);
  }
}
