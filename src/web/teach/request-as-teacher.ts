import { me, createPlayer, switchPlayer } from '../common/account.js';

/**
 * Sends a request that gives the teacher a class. A newcomer is signed up for it, but is signed in only once they have
 * the class, so that any error stays on the screen.
 */
export async function requestAsTeacher(send: (headers?: { authorization: string }) => Promise<void>): Promise<void> {
  if (me.peek()) return send();
  const newcomer = await createPlayer();
  await send({ authorization: `Bearer ${newcomer.token}` });
  switchPlayer(newcomer);
}
