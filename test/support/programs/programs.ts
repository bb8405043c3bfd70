import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** The path of the first of these programs that is installed. Debian keeps /usr/sbin off most users' PATH. */
export const findProgram = (...names: string[]) =>
  names
    .flatMap((name) => [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'].map((folder) => join(folder, name)))
    .find(existsSync);

/** Tries something until it stops throwing, for a program that does not say when it is ready. */
export async function patiently<Result>(attempt: () => Promise<Result>, until = Date.now() + 120_000) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > until) throw error;
      await setTimeout(50);
    }
  }
}
