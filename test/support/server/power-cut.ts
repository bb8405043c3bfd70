import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../database/database.js';
import { describeIfInstalled } from '../jest/needs.js';
import { findProgram } from '../programs/programs.js';

const compiler = process.platform === 'linux' ? findProgram('gcc') : undefined;

export const describeWithPowerCuts = describeIfInstalled(
  compiler,
  'They need Linux and a C compiler. On Debian: apt-get install gcc libc6-dev',
);

/** The settings of a server that copies each file of its DATA_DIR into this folder whenever it flushes the file. */
export function copyFlushedFiles(folder: string) {
  const library = join(scratchFolder(), 'power-cut.so');
  execFileSync(compiler!, ['-shared', '-fPIC', '-o', library, fileURLToPath(new URL('power-cut.c', import.meta.url))]);
  return { LD_PRELOAD: library, TEST_DISK: folder };
}
