import { closeSync, fstatSync, fsyncSync, openSync, statSync } from 'node:fs';

/** Returns once an open file or folder is on the disk. Windows cannot flush a folder, and journals them instead. */
export function flush(descriptor: number): void {
  if (process.platform !== 'win32' || fstatSync(descriptor).isFile()) fsyncSync(descriptor);
}

export function flushPath(path: string): void {
  // Windows flushes only a file that is open for writing.
  const descriptor = openSync(path, statSync(path).isFile() ? 'r+' : 'r');
  try {
    flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
