import { quantile } from 'simple-statistics';
import { begin, type Client } from './client.js';
import { millisecondsOf } from './timing.js';

export interface Player {
  move(): Promise<unknown>;
  leave?(): unknown;
}

export interface Load {
  moves: number;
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
  return { moves, perSecond: moves / seconds, p99: quantile(waits, 0.99) };
}

export const LONG_GAME = { game: 'shut-the-box', rules: { rounds: 200 } };

/** A fast server can finish even the longest game within a round. The next is then begun on the clock. */
export async function beginLongGame(pupil: Client): Promise<Player> {
  let game = await begin(pupil, LONG_GAME);
  return {
    async move() {
      if (game.isOver()) game = await begin(pupil, LONG_GAME);
      await game.move();
    },
  };
}
