import { parseCommandOptions, printCommandResult } from '../platform/command.js';
import type { Settings } from '../platform/settings.js';
import { createSite } from './site-rows.js';
import { NewSiteDto } from './sites.dto.js';

export async function printNewSite(typed: NewSiteDto, settings: Settings): Promise<void> {
  const asked = parseCommandOptions(NewSiteDto, typed);
  await printCommandResult(settings, (db) => createSite(db, settings, asked));
  console.error('Keep the key now: it is shown only this once.');
}
