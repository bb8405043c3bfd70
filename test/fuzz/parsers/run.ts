// Fuzzes the parsers that the arguments name: briefly from a fixed seed, or for FUZZ_SECONDS each from a fresh one.
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import fc from 'fast-check';
import type { Parser } from './parser.js';

// Both are of the processor's time, so that a busy machine does not count.
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const MOST_MILLISECONDS = 3000;
/** Inputs that are nearly all refused, or nearly all accepted, try little of a parser. */
const LEAST_SHARE = 0.05;

function millisecondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

async function fuzz(name: string, { inputs, accepts, quickRuns }: Parser): Promise<void> {
  const seed = SECONDS ? Number(process.env.FUZZ_SEED ?? randomInt(2 ** 31)) : 1;
  let [tried, accepted] = [0, 0];
  let slowest = { milliseconds: 0, input: undefined as unknown };
  const start = process.cpuUsage();
  const property = fc.asyncProperty(inputs, async (input) => {
    // This is how a property tells fast-check to stop.
    if (SECONDS && millisecondsSince(start) > SECONDS * 1000) throw new fc.PreconditionFailure(true);
    const before = process.cpuUsage();
    if (await accepts(input)) accepted++;
    tried++;
    const milliseconds = millisecondsSince(before);
    if (milliseconds > slowest.milliseconds) slowest = { milliseconds, input };
    if (SECONDS) assert(milliseconds <= MOST_MILLISECONDS, `It took ${milliseconds} ms`);
  });
  await fc.assert(property, { seed, numRuns: SECONDS ? Infinity : quickRuns });

  const counts = `${name}: ${tried} tried, ${accepted} accepted, from seed ${seed}`;
  assert(Math.min(accepted, tried - accepted) > LEAST_SHARE * tried, counts);
  console.log(`${counts}. The slowest took ${slowest.milliseconds} ms: ${JSON.stringify(slowest.input).slice(0, 500)}`);
}

for (const name of process.argv.slice(2)) await fuzz(name, (await import(`./${name}.ts`)).parser);
