import { me, newPlayer, switchTo } from '../common/account.js';
import { OddsboxError, type Schemas } from '../common/api.js';
import { useFollowed, type Loaded } from '../common/hooks.js';
import { readClasses } from '../common/reads.js';

/** The teacher's classes, or else their archived ones. */
export const useTaught = (archived = false): Loaded<Schemas['Class'][]> =>
  useFollowed(async () => (me.peek() ? readClasses('teacher', archived) : []), [archived]);

/** A newcomer is signed up for this, but not signed in if it is refused, so that the refusal stays on the screen. */
export async function asTeacher(act: (headers?: { authorization: string }) => Promise<void>): Promise<void> {
  if (me.peek()) return act();
  const newcomer = await newPlayer();
  await act({ authorization: `Bearer ${newcomer.token}` }).catch((error: unknown) => {
    // If only the answer was lost, the class is theirs.
    if (error instanceof OddsboxError) throw error;
  });
  switchTo(newcomer);
}
