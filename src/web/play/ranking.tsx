import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { worded } from '../common/messages.js';
import type { Setting } from '../games/board.js';

/** Only the first that applies is told. */
const REASONS = ['practice', 'shared-seats', 'custom-rules', 'seed'] as const;

export function Ranking({
  game,
  setting: { unrankedReasons },
}: {
  game: Schemas['Game'];
  setting: Setting;
}): JSX.Element {
  const reason = REASONS.find((reason) => unrankedReasons.includes(reason));
  const { banked } = game.score;
  return (
    <p class="hint">
      <span class="badge">{reason ? worded('play.badge.unranked') : worded('play.badge.ranked')}</span>{' '}
      {reason ? worded(`play.unranked.${reason}`, { banked }) : worded('play.ranked.about', { banked })}
    </p>
  );
}
