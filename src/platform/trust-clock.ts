import { recordTrustedTime } from './clock.js';
import { runCommand } from './command.js';
import type { Settings } from './settings.js';

/** The operator's word that the clock is right. */
export async function trustClock(settings: Settings): Promise<void> {
  const now = new Date();
  const recorded = await runCommand(settings, (db) => recordTrustedTime(db, now));
  if (!recorded) throw new Error('This database has no players, so nothing is held. Check DATA_DIR and DATABASE_URL');
  console.error(`Oddsbox now trusts that it is ${now.toISOString()}, and will erase and end whatever is too old.`);
}
