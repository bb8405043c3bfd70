import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { worded } from '../common/messages.js';
import type { Setting } from '../games/board.js';
import { previewing } from './asked.js';
import { boardEntered } from './board-entered.js';

/** Only the first that applies is told. */
const REASONS = ['practice', 'shared-seats', 'custom-rules', 'seed', 'assignment'] as const;

interface Props {
  game: Schemas['Game'];
  setting: Setting;
  work?: Schemas['Assignment'];
}

/** What a game counts for. */
export function Ranking({ game, setting, work }: Props): JSX.Element {
  const board = boardEntered(setting, game);
  const { banked } = game.score;
  function about(): string {
    if (previewing) return worded('play.unranked.preview');
    if (work) return board ? worded('play.ranked.attempt', { banked }) : worded('play.unranked.attempt');
    if (board) return board === 'wins' ? worded('play.ranked.wins') : worded('play.ranked.about', { banked });
    const reason = REASONS.find((reason) => setting.unrankedReasons.includes(reason));
    return reason ? worded(`play.unranked.${reason}`, { banked }) : worded('play.unranked.cut-short');
  }
  return (
    <p class="hint">
      <span class="badge">{board ? worded('play.badge.ranked') : worded('play.badge.unranked')}</span> {about()}
    </p>
  );
}
