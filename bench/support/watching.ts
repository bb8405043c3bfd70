import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { begin, type Client } from './client.js';

export type WatchedGame = Awaited<ReturnType<typeof beginWatched>>;

const PATIENCE = 5000;

/** A new session with its stream open. */
export async function beginWatched(player: Client, setUp: object) {
  const game = await begin(player, setUp);
  const stream = await player.stream(`${game.path}/stream`);
  let heard = 0;
  let strays = 0;
  const parser = createParser({ onEvent: ({ id }) => (Number(id) === heard + 1 ? heard++ : strays++) });
  stream.on('data', (chunk) => parser.feed(chunk.toString()));
  stream.on('error', () => strays++);

  return {
    move: game.move,
    /** Waits for the stream to catch up, closes it, and counts the events that were missed, repeated or out of order. */
    async close() {
      for (const end = Date.now() + PATIENCE; heard < game.lastEvent() && Date.now() < end;) await sleep(10);
      const faults = Math.abs(game.lastEvent() - heard) + strays;
      stream.destroy();
      return faults;
    },
  };
}
