import type { JSX } from 'preact';
import { MOST_UNFINISHED_FOR_A_MEAN } from '../../../domain/metrics.js';
import type { Schemas } from '../../common/api.js';
import { useEvery, useLoad } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Refusal } from '../../common/parts.js';
import type { Metric } from '../../games/metrics.js';
import { Standings } from '../../games/standings.js';

export const TOP = 10;

interface Props {
  game: Schemas['Game'];
  metric: Metric;
  read: () => Promise<[Schemas['Leaderboard'], Schemas['MyStanding']]>;
  /** It is read again when these change. */
  inputs: unknown[];
  /** It is read again when this changes, and stays on show meanwhile. */
  reloadOn?: unknown;
}

/** The top of a board, and then the player's own row if that is further down, or why they have none. */
export function OwnStanding({ game, metric, read, inputs, reloadOn }: Props): JSX.Element {
  const { data, refusal, reload } = useLoad(read, inputs, { reloadOn });
  if (!data) return <Refusal text={refusal} />;
  const [{ items }, { entry, tooManyUnfinished, progress }] = data;
  const rows = entry && !items.some(({ playerId }) => playerId === entry.playerId) ? [...items, entry] : items;
  return (
    <>
      {tooManyUnfinished ? (
        <TooManyUnfinished lookAgain={reload} />
      ) : (
        progress && <p>{t('play.leaders.too-few', progress)}</p>
      )}
      <Standings game={game} metric={metric} rows={rows} />
    </>
  );
}

function TooManyUnfinished({ lookAgain }: { lookAgain: () => void }): JSX.Element {
  // They may give some up on this very page.
  useEvery(5000, lookAgain);
  return (
    <p role="status">
      <strong>{t('play.leaders.parked', { most: MOST_UNFINISHED_FOR_A_MEAN })}</strong>
    </p>
  );
}
