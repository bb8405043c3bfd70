import type { ComponentChildren, JSX } from 'preact';
import { Field } from '../../common/parts.js';
import { amountsAsTyped } from '../../common/words.js';
import type { RuleField } from '../../games/game-pages.js';
import { valueOf } from '../../games/shapes.js';

type Layout = 'wide' | 'ticked' | 'whole-row';

/** Puts any refusal of a field beneath it. */
export type Beside = (field: string, control: ComponentChildren, layout?: Layout) => JSX.Element;

const LAYOUTS: Partial<Record<RuleField['kind'], Layout>> = {
  amounts: 'whole-row',
  ticks: 'whole-row',
  choice: 'wide',
  check: 'ticked',
};

export const RuleFields = ({
  fields,
  rules,
  beside,
}: {
  fields: RuleField[];
  rules: object;
  beside: Beside;
}): JSX.Element => (
  <div class="fields">
    {fields.map((field) =>
      beside(`rules.${field.rule}`, controlFor(field, valueOf(rules, field.rule)), LAYOUTS[field.kind]),
    )}
  </div>
);

function controlFor(field: RuleField, value: unknown): JSX.Element {
  const name = `rules.${field.rule}`;
  const values = value as number[];
  const labelled = (control: JSX.Element): JSX.Element => <Field label={field.label}>{control}</Field>;
  switch (field.kind) {
    case 'number':
      return labelled(
        <input name={name} type="number" required defaultValue={String(value)} min={field.min} max={field.max} />,
      );
    case 'numbers':
      return labelled(<input name={name} required dir="ltr" defaultValue={values.join(', ')} />);
    case 'amounts':
      return labelled(<textarea name={name} rows={4} required dir="ltr" defaultValue={amountsAsTyped(values)} />);
    case 'choice':
      return labelled(
        <select name={name}>
          {field.choices.map(([choice, words]) => (
            <option value={choice} {...{ defaultSelected: choice === value }}>
              {words}
            </option>
          ))}
        </select>,
      );
    case 'check':
      return (
        <label class="check">
          <input name={name} type="checkbox" defaultChecked={value === true} /> {field.label}
        </label>
      );
    case 'ticks':
      return (
        <fieldset class="ticks">
          <legend>{field.label}</legend>
          {field.among.map((number) => (
            <label class="check">
              <input name={`${name}.${number}`} type="checkbox" defaultChecked={values.includes(number)} /> {number}
            </label>
          ))}
        </fieldset>
      );
  }
}
