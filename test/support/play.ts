import { type Client, ok } from './client.js';

export const GOLF = { game: 'shut-the-box', preset: 'golf' };
export const TEN_CASES = { game: 'deal-or-no-deal', preset: 'ten-cases' };

export const mySeats = (count: number) => Array.from({ length: count }, () => ({ kind: 'me' }));

/** A new session, with short ways to play it and read it. `session` is as it was created. */
export async function begin(player: Client, setUp: object = GOLF) {
  const session = await ok(player.post('/v1/sessions', setUp));
  const path = `/v1/sessions/${session.id}`;
  const read = () => ok(player.get(path));
  const move = (body: unknown, headers?: Record<string, string>) => player.post(`${path}/moves`, body, headers);
  const resign = (body?: object) => player.post(`${path}/resign`, body);

  /** Plays the first legal move until the session ends, or is as wanted. */
  async function playOn(until = (now: typeof session): boolean => now.status === 'finished') {
    let now = await read();
    while (!until(now)) now = (await ok(move(now.legalMoves[0]))).session;
    return now;
  }

  return { session, path, read, move, resign, playOn };
}

/** Plays a whole game, and returns the finished session. */
export const playGame = async (player: Client, setUp: object = GOLF) => (await begin(player, setUp)).playOn();
