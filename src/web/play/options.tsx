import type { JSX } from 'preact';
import { range } from '../../domain/numbers.js';
import type { Schemas } from '../common/api.js';
import { t } from '../common/messages.js';
import { Field } from '../common/parts.js';
import { PresetSelect } from '../games/preset-select.js';
import { getGamePages } from '../games/registry.js';
import { getRuleValue } from '../games/shapes.js';
import { canUseRealDice, type Choice } from './choice.js';

interface Props {
  game: Schemas['Game'];
  choice: Choice;
  rules: object;
  /** While a game is under way. */
  locked: boolean;
  onChange: (choice: Choice) => void;
}

export function GameOptions({ game, choice, rules, locked, onChange }: Props): JSX.Element {
  const pages = getGamePages(game.id);
  const { min, max } = game.seats;
  const change = (part: Partial<Choice>): void => onChange({ ...choice, ...part });
  return (
    <fieldset class="options" disabled={locked} aria-label={t('play.options.title')}>
      <PresetSelect
        game={game}
        value={choice.preset}
        onChange={(preset) => change({ preset, rules: undefined })}
        hideDescription
      />
      {max > 1 && (
        <Field label={t('play.options.players')}>
          <select value={choice.company} onChange={({ currentTarget }) => change({ company: currentTarget.value })}>
            {min === 1 && <option value="1">{t('play.options.alone')}</option>}
            <option value="friend">{t('play.options.friend')}</option>
            {range(Math.max(2, min), max).map((count) => (
              <option value={count}>{t('play.options.sharing', { count })}</option>
            ))}
            {pages.hasBots && !choice.realDice && (
              <optgroup label={t('play.options.bots')}>
                {game.strategies.map(({ id }) => (
                  <option value={id}>{t('play.options.bot', { strategy: pages.strategyNames?.()[id] ?? id })}</option>
                ))}
              </optgroup>
            )}
          </select>
        </Field>
      )}
      {pages.options?.().map(({ rule, label, values }) => {
        const value = getRuleValue(rules, rule) as number;
        return (
          <Field label={label}>
            <select
              value={value}
              onChange={({ currentTarget }) =>
                change({ rules: { ...choice.rules, [rule]: Number(currentTarget.value) } })
              }
            >
              {[...new Set([...values, value])].map((each) => (
                <option value={each}>{each}</option>
              ))}
            </select>
          </Field>
        );
      })}
      <label class="check">
        <input
          type="checkbox"
          role="switch"
          checked={choice.practice}
          onChange={() => change({ practice: !choice.practice })}
        />
        {t('play.options.practice')}
      </label>
      {canUseRealDice(game, choice.company) && (
        <label class="check">
          <input
            type="checkbox"
            role="switch"
            checked={Boolean(choice.realDice)}
            onChange={() => change({ realDice: !choice.realDice })}
          />
          {t('play.options.real-dice')}
        </label>
      )}
    </fieldset>
  );
}
