import 'reflect-metadata';
import type { Type } from '@nestjs/common';
import { Database } from './database/database.js';
import { openPostgres } from './database/postgres.js';
import { validateDto } from './http/validation.js';
import { Problem } from './problem.js';
import type { Settings } from './settings.js';
import { translateToEnglish } from './wording.js';

const convertToPlainError = (error: unknown): unknown =>
  error instanceof Problem ? new Error(translateToEnglish(error.detail)) : error;

export function parseCommandOptions<Dto extends object>(dto: Type<Dto>, typed: object): Dto {
  try {
    return validateDto(dto, typed);
  } catch (error) {
    throw convertToPlainError(error);
  }
}

/** Opens the database for a command's work, and then closes it. Whoever can reach the database needs no admin token. */
export async function runCommand<T>(settings: Settings, work: (db: Database) => Promise<T>): Promise<T> {
  const postgres = await openPostgres(settings);
  const db = new Database(postgres);
  try {
    return await work(db);
  } catch (error) {
    throw convertToPlainError(error);
  } finally {
    await db.$disconnect();
    await postgres.close();
  }
}

/** Prints what a command makes, as JSON. It may be a key that is shown only once, so this comes before closing, which can fail. */
export function printCommandResult(settings: Settings, make: (db: Database) => Promise<object>): Promise<void> {
  return runCommand(settings, async (db) => console.log(JSON.stringify(await make(db), null, 2)));
}
