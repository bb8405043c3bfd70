import type { JSX } from 'preact';
import { range } from '../../domain/numbers.js';
import type { Schemas } from '../common/api.js';
import { Field } from '../common/parts.js';
import type { Choice, Scene } from './plan.js';

const ROUNDS = [...range(1, 10), 20, 50, 100, 200];

interface Props {
  game: Schemas['Game'];
  choice: Choice;
  scene: Scene;
  /** While a game is under way. */
  locked: boolean;
  onChange: (choice: Choice) => void;
}

export function Options({ game, choice, scene: { rules }, locked, onChange }: Props): JSX.Element {
  const change = (part: Partial<Choice>): void => onChange({ ...choice, ...part });
  return (
    <fieldset class="options" disabled={locked} aria-label="Options">
      <Field label="Version">
        <select
          value={choice.preset}
          onChange={({ currentTarget }) => change({ preset: currentTarget.value, rounds: undefined })}
        >
          {game.presets.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </Field>
      {'rounds' in rules && (
        <>
          <Field label="Players">
            <select value={choice.company} onChange={({ currentTarget }) => change({ company: currentTarget.value })}>
              <option value="1">Just me</option>
              <option value="friend">A friend, by code</option>
              {range(2, game.seats.max).map((count) => (
                <option value={count}>{count} on this device</option>
              ))}
              {game.strategies.map(({ id }) => (
                <option value={id}>Bot: {id.replace('-', ' ')}</option>
              ))}
            </select>
          </Field>
          <Field label="Rounds">
            <select
              value={rules.rounds}
              onChange={({ currentTarget }) => change({ rounds: Number(currentTarget.value) })}
            >
              {[...new Set([...ROUNDS, rules.rounds])].map((rounds) => (
                <option value={rounds}>{rounds}</option>
              ))}
            </select>
          </Field>
        </>
      )}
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

export function Ranking({ scene: { unrankedReasons, game } }: { scene: Scene }): JSX.Element {
  const reason = Object.keys(REASONS).find((reason) => (unrankedReasons as string[]).includes(reason));
  const counts = game === 'deal-or-no-deal' ? 'the leaderboard and your bank' : 'the leaderboard';
  return (
    <p class="hint">
      <span class="badge">{unrankedReasons.length ? 'Unranked' : 'Ranked'}</span>{' '}
      {unrankedReasons.length
        ? `This game does not count for ${counts}, as ${REASONS[reason ?? 'custom-rules']}.`
        : `This game counts for ${counts}, even if you give it up.`}
    </p>
  );
}
