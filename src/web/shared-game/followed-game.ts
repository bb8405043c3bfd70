import { useState } from 'preact/hooks';
import { api, describeError, isNotFound, type Schemas } from '../common/api.js';
import { useEvery, useWhileVisible } from '../common/hooks.js';
import { readSession } from '../common/reads.js';

/** A session with all its events, up to the same version. */
export type Played = Schemas['Played'];

interface FollowedGame {
  /** Unset until it has loaded, and if it has been deleted. */
  played?: Played;
  isGone: boolean;
  refusal?: string;
  /** Takes the answer to this device's own move, which may come before the stream tells of it. */
  addMove: (answer: Played) => void;
}

const RETRY_MS = 5000;

/** Keeps up with a game that is played on other devices. Give its component the id as a `key`. */
export function useFollowedGame(id: string): FollowedGame {
  const [played, setPlayed] = useState<Played>();
  const [failure, setFailure] = useState<unknown>();
  const isGone = isNotFound(failure);

  async function follow(signal: AbortSignal): Promise<void> {
    const events: Schemas['Event'][] = [];
    let session = await readSession(id);
    for await (const event of api.followSession(id, { signal })) {
      events.push(event);
      if (event.number > session.version) session = await readSession(id);
      // A move can cause several events. It is shown once the last of them has come.
      if (event.number < session.version) continue;
      const next = { session, events: [...events] };
      setPlayed((known) => (known && known.session.version >= next.session.version ? known : next));
    }
  }
  useWhileVisible(
    failure || played?.session.result
      ? undefined
      : (signal) => follow(signal).catch((error: unknown) => signal.aborted || setFailure(error)),
    [id],
  );
  useEvery(failure && !isGone ? RETRY_MS : undefined, () => setFailure(undefined));

  return {
    played: isGone ? undefined : played,
    isGone,
    refusal: failure ? describeError(failure) : undefined,
    addMove: ({ session, events }) =>
      setPlayed((known) =>
        known?.session.version === session.version - events.length
          ? { session, events: [...known.events, ...events] }
          : known,
      ),
  };
}

/** Nobody votes on a forced move. */
export const hasChoice = ({ legalMoves }: Schemas['Session']): boolean => legalMoves.length > 1;

/** Whether it was ended by the teacher, or for want of a move, and so has no result worth showing. */
export const wasCalledOff = ({ result, seats }: Schemas['Session']): boolean =>
  Boolean(result) && seats[0]!.outcome !== 'completed';
