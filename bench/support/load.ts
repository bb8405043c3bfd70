import { quantile } from 'simple-statistics';
import { millisecondsOf } from './timing.js';

export interface Player {
  move(): Promise<unknown>;
  leave?(): unknown;
}

export interface Load {
  perSecond: number;
  p99: number;
}

/**
 * Every player moves again as soon as it is answered, until the time is up. `committed` is for a server that answers
 * before it commits: it waits for the last writes, and counts them all.
 */
export async function flatOut(
  milliseconds: number,
  players: Player[],
  committed?: () => Promise<number>,
): Promise<Load> {
  const before = (await committed?.()) ?? 0;
  const waits: number[] = [];
  const start = performance.now();
  await Promise.all(
    players.map(async ({ move }) => {
      while (performance.now() < start + milliseconds) waits.push(await millisecondsOf(move));
    }),
  );
  const moves = committed ? (await committed()) - before : waits.length;
  const seconds = (performance.now() - start) / 1000;
  await Promise.all(players.map((player) => player.leave?.()));
  return { perSecond: moves / seconds, p99: quantile(waits, 0.99) };
}
