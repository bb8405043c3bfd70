import 'reflect-metadata';
import { Database } from '../platform/database/database.js';
import { openPostgres } from '../platform/database/postgres.js';
import { validated } from '../platform/http/validation.js';
import { Problem } from '../platform/problem.js';
import type { Settings } from '../platform/settings.js';
import { inWords } from '../platform/wording.js';
import { createSite } from './site-rows.js';
import { NewSiteDto } from './sites.dto.js';

function checked(typed: NewSiteDto): NewSiteDto {
  try {
    return validated(NewSiteDto, typed);
  } catch (error) {
    throw error instanceof Problem ? new Error(inWords(error.detail)) : error;
  }
}

/** Prints a new site as JSON. Whoever can reach the database needs no admin token. */
export async function printNewSite(typed: NewSiteDto, settings: Settings): Promise<void> {
  const asked = checked(typed);
  const postgres = await openPostgres(settings);
  const db = new Database(postgres);
  console.log(JSON.stringify(await createSite(db, settings, asked), null, 2));
  console.error('Keep the key now: it is shown only this once.');
  await db.$disconnect();
  await postgres.close();
}
