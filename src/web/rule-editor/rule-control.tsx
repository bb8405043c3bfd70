import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Bounds } from '../../domain/limits.js';
import { Icon } from '../common/icon.js';
import { t } from '../common/messages.js';
import { Field } from '../common/parts.js';
import { parseNumberList } from '../common/typed-numbers.js';
import type { RuleField } from '../games/game-pages.js';
import { isReadable, nameTick, type RuleInputs } from './rule-inputs.js';

interface Props<Kind = RuleField['kind']> {
  field: RuleField & { kind: Kind };
  inputs: RuleInputs;
  onChange: (changed: RuleInputs) => void;
}

const MINUS = 'M5 12H19';
const PLUS = 'M5 12H19M12 5V19';

const clamp = (value: number, [least, most]: Bounds): number => Math.max(least, Math.min(most, value));

/** The control for one rule. */
export function RuleControl({ field, inputs, onChange }: Props): JSX.Element {
  const { rule, label } = field;
  const groupName = useId();
  const renderTick = (name: string, words: string | number, look: string): JSX.Element => (
    <label class={`${look} ${inputs[name] === true ? 'on' : ''}`}>
      <input
        type="checkbox"
        checked={inputs[name] === true}
        onChange={({ currentTarget }) => onChange({ [name]: currentTarget.checked })}
      />
      {words}
    </label>
  );
  const text = {
    required: true,
    dir: 'ltr',
    autocomplete: 'off',
    value: String(inputs[rule]),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange({ [rule]: currentTarget.value }),
  } as const;
  switch (field.kind) {
    case 'number':
      return <Stepper field={field} inputs={inputs} onChange={onChange} />;
    case 'numbers':
      return (
        <Field label={label}>
          <input {...text} />
        </Field>
      );
    case 'amounts':
      return (
        <Field label={label}>
          <textarea {...text} rows={3} />
        </Field>
      );
    case 'choice':
      return (
        <fieldset class="rule-cards">
          <legend>{label}</legend>
          {field.choices.map(([choice, words]) => (
            <label class={`rule-card ${inputs[rule] === choice ? 'on' : ''}`}>
              <input
                type="radio"
                name={groupName}
                checked={inputs[rule] === choice}
                onChange={() => onChange({ [rule]: choice })}
              />
              {words}
            </label>
          ))}
        </fieldset>
      );
    case 'check':
      return renderTick(rule, label, 'rule-card');
    case 'ticks':
      return (
        <fieldset class="rule-tiles">
          <legend>{label}</legend>
          {field.among.map((number) => renderTick(nameTick(rule, number), number, 'rule-tile'))}
        </fieldset>
      );
  }
}

function Stepper({ field, inputs, onChange }: Props<'number'>): JSX.Element {
  const { rule, label, bounds, whenBlank } = field;
  const id = useId();
  const text = String(inputs[rule]);
  function step(by: number): void {
    const next = Math.round(Number(text)) + by;
    onChange({ [rule]: whenBlank && next < bounds[0] ? '' : String(clamp(next, bounds)) });
  }
  return (
    <div class="rule-stepper">
      <label for={id}>{label}</label>
      <button type="button" aria-label={t('page.rules.less', { label })} onClick={() => step(-1)}>
        <Icon path={MINUS} />
      </button>
      <input
        id={id}
        type="number"
        min={bounds[0]}
        max={bounds[1]}
        required={!whenBlank}
        placeholder={whenBlank}
        value={text}
        onInput={({ currentTarget }) => onChange({ [rule]: currentTarget.value })}
      />
      <button type="button" aria-label={t('page.rules.more', { label })} onClick={() => step(1)}>
        <Icon path={PLUS} />
      </button>
    </div>
  );
}

/** Buttons that move every number of a list at once. */
export function Nudges({ field, inputs, onChange }: Props): JSX.Element | null {
  if (field.kind !== 'numbers' || !field.nudges) return null;
  const { rule } = field;
  function nudge(by: number, bounds: Bounds): void {
    const numbers = parseNumberList(String(inputs[rule]));
    onChange({ [rule]: numbers.map((number) => clamp(number + by, bounds)).join(', ') });
  }
  return (
    <div class="row">
      {field.nudges.map(({ label, by, bounds }) => (
        <button type="button" disabled={!isReadable(field, inputs)} onClick={() => nudge(by, bounds)}>
          <Icon path={by < 0 ? MINUS : PLUS} />
          {label}
        </button>
      ))}
    </div>
  );
}
