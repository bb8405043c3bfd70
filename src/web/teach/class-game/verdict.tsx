import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { api, must } from '../../common/api.js';
import { currentWords, t } from '../../common/messages.js';
import type { Played } from '../../shared-game/followed-game.js';
import { getGamePages } from '../../games/registry.js';

/** What the coach says of the move that has just been played, if that was a choice. */
export function Verdict({ played: { session, events } }: { played: Played }): JSX.Element {
  const { id, version } = session;
  const { data } = useQuery({
    queryKey: ['session', id, 'verdict', version, currentWords.value.locale],
    queryFn: () => must(api.GET('/v1/sessions/{id}/verdict', { params: { path: { id } } })),
    gcTime: 0,
  });
  const choice = data?.lastChoice;
  // The events of one move share their time.
  const isLatest = choice && events[choice.event - 1]?.at === events.at(-1)!.at;
  const pages = getGamePages(session.game);
  const kind = !choice?.cost ? 'best' : pages.isCautious?.(choice.move) ? 'cautious' : 'costly';
  return (
    <div class="verdict-place" role="status">
      {isLatest && (
        <div class={`class-verdict ${kind}`}>
          <p>{t('page.position.chosen', { move: pages.describeMove(choice.move) })}</p>
          <strong>{t(`teach.class-game.verdict.${kind}`)}</strong>
          <p>{choice.explanation}</p>
        </div>
      )}
    </div>
  );
}
