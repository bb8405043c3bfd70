import { useState } from 'preact/hooks';
import { api, describeError, isNotFound, must, type Schemas } from '../common/api.js';
import { useEvery, useWhileVisible } from '../common/hooks.js';
import { t } from '../common/messages.js';

const RETRY_MS = 5000;

/** Keeps up with a tournament. Give its component the id as a `key`. */
export function useFollowedTournament(id: string): { tournament?: Schemas['Tournament']; refusal?: string } {
  const [tournament, setTournament] = useState<Schemas['Tournament']>();
  const [failure, setFailure] = useState<unknown>();
  const isGone = isNotFound(failure);

  async function follow(signal: AbortSignal): Promise<void> {
    let cause: unknown = new Error('The stream ended');
    try {
      for await (const next of api.followTournament(id, { signal })) setTournament(next);
    } catch (error) {
      cause = error;
    }
    if (signal.aborted) return;
    // Only an ordinary request is refused in the page's language, and tells the page that its token has ended.
    await must(api.GET('/v1/tournaments/{id}', { params: { path: { id } } })).catch(
      (error: unknown) => (cause = error),
    );
    setFailure(cause);
  }
  useWhileVisible(failure ? undefined : follow, [id]);
  useEvery(failure && !isGone ? RETRY_MS : undefined, () => setFailure(undefined));

  if (isGone) return { refusal: t('page.tournament.gone') };
  return { tournament, refusal: failure ? describeError(failure) : undefined };
}
