import { createHmac } from 'node:crypto';

/** Chance as the docs tell a pupil to check it, written apart from the server's own. */
export function draw(seed: string, label: string, n: number, attempt = 0): number {
  const x = createHmac('sha256', seed).update(`${label}:${attempt}`).digest().readUInt32BE();
  return x < 2 ** 32 - (2 ** 32 % n) ? x % n : draw(seed, label, n, attempt + 1);
}

/** The dice of a roll, counted from 1, in the first seat's first turn. */
export const diceOf = (seed: string, roll: number, sides = 6) =>
  [1, 2].map((die) => draw(seed, `die:0:1:${roll}:${die}`, sides) + 1);

/** What each box holds, followed by the prizes that are left out. */
export function contentsOf(seed: string, ascendingPrizes: number[]) {
  const contents = [...ascendingPrizes];
  for (let i = contents.length - 1; i > 0; i--) {
    const j = draw(seed, `box:${i}`, i + 1);
    [contents[i], contents[j]] = [contents[j]!, contents[i]!];
  }
  return contents;
}

export function findSeed(wanted: (seed: string) => boolean) {
  for (let count = 0; ; count++) if (wanted(`seed-${count}`)) return `seed-${count}`;
}

/** A seed whose game opens with these rolls. */
export const seedRolling = (rolls: number[][], sides = 6) =>
  findSeed((seed) => rolls.every((dice, index) => diceOf(seed, index + 1, sides).join() === dice.join()));
