import { parseCommandOptions, printCommandResult } from '../../platform/command.js';
import type { Settings } from '../../platform/settings.js';
import { Keys } from '../keys.js';
import { inviteToRegister } from './dynamic-registration.js';
import { NewPlatformDto } from './platforms.dto.js';
import { Platforms } from './platforms.js';

export function printNewPlatform(typed: object, settings: Settings): Promise<void> {
  const asked = parseCommandOptions(NewPlatformDto, typed);
  return printCommandResult(settings, (db) => new Platforms(db, settings).create(asked));
}

export function printInvitation(settings: Settings): Promise<void> {
  const base = settings.PUBLIC_URL;
  if (!base) throw new Error('Set PUBLIC_URL to the address at which the platform will reach Oddsbox');
  return printCommandResult(settings, (db) => inviteToRegister(db, base));
}

export const printNewKey = (settings: Settings): Promise<void> =>
  printCommandResult(settings, async (db) => ({ id: await new Keys(db).rotate() }));
