import type { JSX } from 'preact';
import { range } from '../../domain/numbers.js';
import type { Schemas } from '../common/api.js';
import { Field } from '../common/parts.js';
import type { Setting } from '../games/board.js';
import { pagesOf } from '../games/registry.js';
import { valueOf } from '../games/shapes.js';
import type { Choice } from './next-game.js';

interface Props {
  game: Schemas['Game'];
  choice: Choice;
  rules: object;
  /** While a game is under way. */
  locked: boolean;
  onChange: (choice: Choice) => void;
}

export function Options({ game, choice, rules, locked, onChange }: Props): JSX.Element {
  const pages = pagesOf(game.id);
  const { min, max } = game.seats;
  const change = (part: Partial<Choice>): void => onChange({ ...choice, ...part });
  return (
    <fieldset class="options" disabled={locked} aria-label="Options">
      <Field label="Version">
        <select
          value={choice.preset}
          onChange={({ currentTarget }) => change({ preset: currentTarget.value, rules: undefined })}
        >
          {game.presets.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </Field>
      {max > 1 && (
        <Field label="Players">
          <select value={choice.company} onChange={({ currentTarget }) => change({ company: currentTarget.value })}>
            {min === 1 && <option value="1">Just me</option>}
            <option value="friend">A friend, by code</option>
            {range(Math.max(2, min), max).map((count) => (
              <option value={count}>{count} on this device</option>
            ))}
            {pages.hasBots && game.strategies.map(({ id }) => <option value={id}>Bot: {id.replace('-', ' ')}</option>)}
          </select>
        </Field>
      )}
      {pages.options?.().map(({ rule, label, values }) => {
        const value = valueOf(rules, rule) as number;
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
        Practice, with hints
      </label>
    </fieldset>
  );
}

const REASONS: Record<string, string> = {
  practice: 'it is practice',
  'shared-seats': 'several players share this device',
  'custom-rules': 'its rounds or rules are not the usual ones',
  seed: 'its luck was fixed in advance',
};

export function Ranking({
  game,
  setting: { unrankedReasons },
}: {
  game: Schemas['Game'];
  setting: Setting;
}): JSX.Element {
  const reason = Object.keys(REASONS).find((reason) => (unrankedReasons as string[]).includes(reason));
  const counts = game.score.banked ? 'the leaderboard and your bank' : 'the leaderboard';
  return (
    <p class="hint">
      <span class="badge">{unrankedReasons.length ? 'Unranked' : 'Ranked'}</span>{' '}
      {unrankedReasons.length
        ? `This game does not count for ${counts}, as ${REASONS[reason ?? 'custom-rules']}.`
        : `This game counts for ${counts}, even if you give it up.`}
    </p>
  );
}
