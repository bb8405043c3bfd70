import type { JSX } from 'preact';
import { LONGEST_TITLE } from '../../../../domain/limits.js';
import type { Schemas } from '../../../common/api.js';
import { t } from '../../../common/messages.js';
import { GameSelect } from '../../../games/game-select.js';
import { PresetSelect } from '../../../games/preset-select.js';
import { TextInput, type SectionProps } from './controls.js';
import { makeTitle, type FormDraft } from './model.js';

interface Props extends SectionProps {
  games: Schemas['Game'][];
  onChoose: (version: FormDraft['version']) => void;
}

/** The game, its version, and the title that is made from them unless the teacher gives another. */
export function GameFields({ games, onChoose, ...section }: Props): JSX.Element {
  const { game, preset, isGameLocked } = section.form;
  return (
    <>
      <div class="fields">
        <GameSelect
          games={games}
          value={game.id}
          disabled={isGameLocked}
          onChange={({ id }) => onChoose({ game: id })}
        />
        <fieldset disabled={isGameLocked}>
          <PresetSelect
            game={game}
            value={preset.id}
            onChange={(id) => onChoose({ game: game.id, preset: id })}
            hideDescription
          />
        </fieldset>
        <TextInput
          {...section}
          name="title"
          label={t('teach.form.title')}
          maxLength={LONGEST_TITLE}
          placeholder={makeTitle(game, preset)}
        />
      </div>
      <p class="hint">{preset.description}</p>
      {isGameLocked && <p class="hint">{t('teach.form.game-locked')}</p>}
    </>
  );
}
