import { recordTrustedTime } from './clock.js';
import { Database } from './database/database.js';
import { openPostgres } from './database/postgres.js';
import type { Settings } from './settings.js';

/** The operator's word that the clock is right. Whoever can reach the database needs no admin token. */
export async function trustClock(settings: Settings): Promise<void> {
  const postgres = await openPostgres(settings);
  const db = new Database(postgres);
  const now = new Date();
  const recorded = await recordTrustedTime(db, now);
  await db.$disconnect();
  await postgres.close();
  if (!recorded) throw new Error('This database has no players, so nothing is held. Check DATA_DIR and DATABASE_URL');
  console.error(`Oddsbox now trusts that it is ${now.toISOString()}, and will erase and end whatever is too old.`);
}
