import { type Client, ok, pages } from '../api/client.js';

export const GOLF = { game: 'shut-the-box', preset: 'golf' };
export const TRADITIONAL = { game: 'shut-the-box', preset: 'traditional' };
export const TEN_CASES = { game: 'deal-or-no-deal', preset: 'ten-cases' };
export const ROLL = { type: 'roll' };

export const mySeats = (count: number) => Array.from({ length: count }, () => ({ kind: 'me' }));

/** Golf for the caller and this many others. */
export const withOpenSeats = (count: number, more: object = {}) => ({
  ...GOLF,
  seats: [...mySeats(1), ...Array(count).fill({ kind: 'open' })],
  ...more,
});

export const join = (player: Client, { joinCode }: { joinCode: string }) =>
  player.post('/v1/sessions/join', { code: joinCode });

/** A new session, with short ways to play it and read it. `session` is as it was created. */
export async function begin(player: Client, setUp: object = GOLF) {
  const session = await ok(player.post('/v1/sessions', setUp));
  const path = `/v1/sessions/${session.id}`;
  const read = () => ok(player.get(path));
  const events = async () => (await pages(player, `${path}/events`)).flat();
  const move = (body: unknown, headers?: Record<string, string>) => player.post(`${path}/moves`, body, headers);
  const resign = (body?: object) => player.post(`${path}/resign`, body);

  /** Plays the first legal move until the session ends, or is as wanted. */
  async function playOn(until = (now: typeof session): boolean => now.status === 'finished') {
    let now = await read();
    while (!until(now)) now = (await ok(move(now.legalMoves[0]))).session;
    return now;
  }

  return { session, path, read, events, move, resign, playOn };
}

/** Plays a whole game, and returns the finished session. */
export const playGame = async (player: Client, setUp: object = GOLF) => (await begin(player, setUp)).playOn();

/** Takes the banker's first offer in a ranked game, and returns the finished session. */
export async function takeFirstOffer(player: Client) {
  const game = await begin(player, TEN_CASES);
  await ok(game.move({ type: 'pick', box: 1 }));
  await ok(game.move({ type: 'open', box: 2 }));
  return (await ok(game.move({ type: 'deal' }))).session;
}

/** Resigns before the first move, for a ranked score that is known: every tile open, or no winnings. */
export const giveUp = async (player: Client, setUp: object = GOLF) => ok((await begin(player, setUp)).resign());
