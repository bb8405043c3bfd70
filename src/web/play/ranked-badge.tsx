import type { JSX } from 'preact';
import { me } from '../common/account.js';
import type { Schemas } from '../common/api.js';
import { t } from '../common/messages.js';
import { formatList } from '../common/words.js';
import type { Setting } from '../games/board.js';
import { previewing } from './query-params.js';
import { listOwnBoards } from './own-seats.js';

/** Only the first that applies is told. */
const REASONS = ['practice', 'real-dice', 'shared-seats', 'custom-rules', 'seed', 'assignment', 'daily'] as const;

interface Props {
  game: Schemas['Game'];
  setting: Setting | Schemas['Session'];
  assignment?: Schemas['Assignment'];
}

/** What a game counts for. */
export function RankedBadge(props: Props): JSX.Element {
  const isRanked = !props.setting.unrankedReasons.length;
  const isForClass = props.assignment && !previewing;
  const badge = t(isRanked ? 'play.badge.ranked' : isForClass ? 'play.badge.class' : 'play.badge.unranked');
  return (
    <p class="hint">
      <span class="badge">{badge}</span> {describeRanking(props)}
    </p>
  );
}

function describeRanking({ game, setting, assignment }: Props): string {
  const { banked } = game.score;
  const reason = REASONS.find((reason) => setting.unrankedReasons.includes(reason));
  if (previewing) return t('play.unranked.preview');
  if (assignment) return reason ? t('play.unranked.attempt') : t('play.ranked.attempt', { banked });
  if (reason) return t(`play.unranked.${reason}`, { banked });
  // The server names the boards once the game exists. Until then, a game with others gets no promise.
  if (!('leaderboards' in setting))
    return setting.seats.length > 1 ? t('play.ranked.maybe') : t('play.ranked.about', { banked });
  const boards = listOwnBoards(setting, me.value!.id);
  if (boards.includes('best')) return t('play.ranked.about', { banked });
  if (!boards.length) return t('play.ranked.cut-short');
  return t('play.ranked.some', {
    over: Boolean(setting.result),
    boards: formatList(boards.map((metric) => t(`page.metric.${metric}`))),
  });
}
