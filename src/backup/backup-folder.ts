import { existsSync } from 'node:fs';
import { access, constants, mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { flushPath } from '../platform/database/embedded/flush.js';
import type { Settings } from '../platform/settings.js';
import { readHeader } from './file.js';

const DAYS_KEPT = 7;
const WHOLE_FILE = /^oddsbox-(\d{4}-\d\d-\d\d)(?:\.earlier-\d+)?\.oddsbox$/;
const UNFINISHED_FILE = /^oddsbox-(\d{4}-\d\d-\d\d)\.oddsbox\..+\.partial$/;

/** A PostgreSQL server has its own operator's backups, so it gets these only if they are asked for. */
export function findBackupFolder({ DAILY_BACKUPS, BACKUP_DIR, DATABASE_URL, DATA_DIR }: Settings): string | undefined {
  if (!DAILY_BACKUPS) return undefined;
  return BACKUP_DIR ?? (DATABASE_URL ? undefined : join(DATA_DIR, 'backups'));
}

export const nameBackup = (folder: string, day: string): string => join(folder, `oddsbox-${day}.oddsbox`);

export async function openFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await access(folder, constants.W_OK);
}

/** For the start-up text. An unplugged drive must not stop a lesson, but nor may it go unnoticed. */
export async function describeBackupFolder(settings: Settings): Promise<string> {
  const folder = findBackupFolder(settings);
  if (!folder) return settings.DAILY_BACKUPS ? 'none; BACKUP_DIR turns them on' : 'none, since DAILY_BACKUPS is off';
  return openFolder(folder).then(
    () => folder,
    ({ message }: Error) => `NONE, until their folder can be used: ${message}`,
  );
}

/**
 * Puts a new export in the place of the day's file. A file from another database, or from before an upgrade, is kept
 * under another name, since it may be the only copy of what was lost.
 */
export async function replaceBackup(file: string, draft: string): Promise<void> {
  if (existsSync(file) && (await readHeader(file))?.source !== (await readHeader(draft))?.source) {
    const nameEarlier = (number: number): string => file.replace(/\.oddsbox$/, `.earlier-${number}.oddsbox`);
    let number = 1;
    while (existsSync(nameEarlier(number))) number++;
    await rename(file, nameEarlier(number));
  }
  await rename(draft, file);
  flushPath(dirname(file));
}

/** When the newest whole backup in the folder was written, by any instance. Null if it has none. */
export async function findLastBackupTime(folder: string): Promise<Date | null> {
  const names = (await readdir(folder)).filter((name) => WHOLE_FILE.test(name));
  // An old file may be deleted meanwhile.
  const files = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => undefined)));
  const times = files.flatMap((file) => file?.mtimeMs ?? []);
  return times.length ? new Date(Math.max(...times)) : null;
}

/** Keeps the files of the latest seven days that have any. */
export async function deleteOldBackups(folder: string, today: string): Promise<void> {
  const names = (await readdir(folder)).sort();
  const days = [...new Set(names.flatMap((name) => WHOLE_FILE.exec(name)?.[1] ?? []))];
  // One dated after today was written under a wrong clock, and would otherwise be kept for years.
  const kept = [...days.filter((day) => day > today), ...days.filter((day) => day <= today)].slice(-DAYS_KEPT);
  for (const name of names) {
    const [wholeDay, unfinishedDay] = [WHOLE_FILE.exec(name)?.[1], UNFINISHED_FILE.exec(name)?.[1]];
    // Another instance may still be writing one of today's unfinished files.
    const isOld = wholeDay ? !kept.includes(wholeDay) : unfinishedDay && unfinishedDay !== today;
    if (isOld) await rm(join(folder, name), { force: true });
  }
}
