import { admin, type Client, signUp } from './client.js';
import { begin, GOLF, withOpenSeats } from './play.js';

/** A caller who may use the operation, and its path filled in with things that exist. */
export async function stage(operation: { method: string; path: string }): Promise<{ caller: Client; path: string }> {
  const pupil = await signUp();
  if (operation.path === '/v1/players/{id}') return { caller: admin(), path: `/v1/players/${pupil.id}` };
  const setUp = operation.method === 'DELETE' ? withOpenSeats(1) : GOLF;
  const game = await begin(pupil, { ...setUp, practice: operation.path.endsWith('/advice') });
  if (/\/(review|stream)$/.test(operation.path)) await game.playOn();
  const path = operation.path
    .replace('/v1/sessions/{id}', game.path)
    .replace('{game}', GOLF.game)
    .replace('{preset}', GOLF.preset);
  return { caller: pupil, path };
}
