import type { JSX } from 'preact';
import type { Schemas } from '../common/api.js';
import { t } from '../common/messages.js';
import { Field } from '../common/parts.js';

interface Props {
  games: Schemas['Game'][];
  /** A game's id. */
  value: string;
  disabled?: boolean;
  onChange: (game: Schemas['Game']) => void;
}

export const GameSelect = ({ games, value, disabled, onChange }: Props): JSX.Element => (
  <Field label={t('page.game')}>
    <select
      value={value}
      disabled={disabled}
      onChange={({ currentTarget }) => onChange(games[currentTarget.selectedIndex]!)}
    >
      {games.map(({ id, name }) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  </Field>
);
