import type { JSX } from 'preact';
import type { Schemas } from '../../common/api.js';
import { numeral, t } from '../../common/messages.js';
import { Field } from '../../common/parts.js';
import { GameSelect } from '../../games/game-select.js';
import { PresetSelect } from '../../games/preset-select.js';

type Game = Schemas['Game'];

/** What the teacher has chosen so far. A `moveSeconds` of 0 is no clock. */
interface MatchSetup {
  game?: string;
  preset?: string;
  moveSeconds: number;
}

/** A minute lets a pupil finish a sentence and reach the board, and an absent one holds a round up no longer. */
export const USUAL_SETUP: MatchSetup = { moveSeconds: 60 };

const DAY_SECONDS = 86_400;
const MOVE_TIMES = [15, 30, 60, 120, 300, DAY_SECONDS];

const listGamesForTwo = (games: Game[]): Game[] => games.filter(({ seats }) => seats.max > 1);

export function resolveSetup(games: Game[], setup: MatchSetup): { game: Game; preset: string; moveSeconds?: number } {
  const game = games.find(({ id }) => id === setup.game) ?? listGamesForTwo(games)[0]!;
  return { game, preset: setup.preset ?? game.starterPreset, moveSeconds: setup.moveSeconds || undefined };
}

export function formatMoveTime(seconds: number): string {
  const [count, unit] =
    seconds % 60
      ? [seconds, 'second']
      : seconds % DAY_SECONDS
        ? [seconds / 60, 'minute']
        : [seconds / DAY_SECONDS, 'day'];
  return numeral(count, { style: 'unit', unit, unitDisplay: 'long' });
}

export function SetupFields(props: {
  games: Game[];
  setup: MatchSetup;
  onChange: (setup: MatchSetup) => void;
}): JSX.Element {
  const { setup, onChange } = props;
  const games = listGamesForTwo(props.games);
  const { game, preset } = resolveSetup(games, setup);
  return (
    <div class="fields">
      {games.length > 1 && (
        <GameSelect
          games={games}
          value={game.id}
          onChange={({ id }) => onChange({ ...setup, game: id, preset: undefined })}
        />
      )}
      <PresetSelect game={game} value={preset} onChange={(preset) => onChange({ ...setup, preset })} />
      <div>
        <Field label={t('teach.tournaments.move-time')}>
          <select
            value={setup.moveSeconds}
            onChange={({ currentTarget }) => onChange({ ...setup, moveSeconds: Number(currentTarget.value) })}
          >
            {MOVE_TIMES.map((seconds) => (
              <option value={seconds}>{formatMoveTime(seconds)}</option>
            ))}
            <option value={0}>{t('teach.tournaments.no-clock')}</option>
          </select>
        </Field>
        <p class="hint">{t('teach.tournaments.about-clock')}</p>
      </div>
    </div>
  );
}
