import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../domain/numbers.js';
import { Field } from '../common/parts.js';
import { RULE_WORDS } from '../common/rules-in-words.js';
import { dollars } from '../common/words.js';
import type { Rules } from './rules-form.js';

type Layout = 'wide' | 'ticked' | 'whole-row';

/** Puts any refusal of a field beneath it. */
export type Beside = (field: string, control: ComponentChildren, layout?: Layout) => JSX.Element;

export function RuleFields({ rules, beside }: { rules: Rules; beside: Beside }): JSX.Element {
  const field = (rule: string, label: string, control: JSX.Element, layout?: Layout): JSX.Element =>
    beside(`rules.${rule}`, <Field label={label}>{control}</Field>, layout);
  const number = (rule: string, label: string, value: number, min: number, max: number): JSX.Element =>
    field(
      rule,
      label,
      <input name={`rules.${rule}`} type="number" required defaultValue={String(value)} min={min} max={max} />,
    );
  const list = (rule: string, label: string, values: number[]): JSX.Element =>
    field(rule, label, <input name={`rules.${rule}`} required defaultValue={values.join(', ')} />);
  const check = (rule: string, label: string, on: boolean): JSX.Element =>
    beside(
      `rules.${rule}`,
      <label class="check">
        <input name={`rules.${rule}`} type="checkbox" defaultChecked={on} /> {label}
      </label>,
      'ticked',
    );

  if ('prizes' in rules) {
    return (
      <div class="fields">
        {field(
          'prizes',
          'Prizes, in dollars',
          <textarea name="rules.prizes" rows={4} required defaultValue={rules.prizes.map(dollars).join(' ')} />,
          'whole-row',
        )}
        {number('boxes', 'Boxes', rules.boxes, 3, 26)}
        {list('schedule', 'Boxes to open in each round', rules.schedule)}
        {list('offerPercents', 'Each offer, as % of the mean', rules.offerPercents)}
        {check('swap', 'A swap at the end', rules.swap)}
        {check('openDeclines', 'Opening a box turns down the offer', rules.openDeclines)}
      </div>
    );
  }
  const choice = (rule: keyof typeof RULE_WORDS, label: string): JSX.Element =>
    field(
      rule,
      label,
      <select name={`rules.${rule}`}>
        {Object.entries(RULE_WORDS[rule]).map(([value, words]) => (
          <option value={value} {...{ defaultSelected: value === rules[rule] }}>
            {words}
          </option>
        ))}
      </select>,
      'wide',
    );
  return (
    <div class="fields">
      {beside(
        'rules.tiles',
        <fieldset class="tile-checks">
          <legend>Tiles</legend>
          {range(1, 12).map((tile) => (
            <label class="check">
              <input name={`tile.${tile}`} type="checkbox" defaultChecked={rules.tiles.includes(tile)} /> {tile}
            </label>
          ))}
        </fieldset>,
        'whole-row',
      )}
      {number('rounds', 'Rounds', rules.rounds, 1, 200)}
      {number('diceCount', 'Dice', rules.diceCount, 1, 2)}
      {number('dieSides', 'Sides of a die', rules.dieSides, 2, 20)}
      {choice('shutting', 'Shutting')}
      {choice('oneDie', 'One die')}
      {choice('stopOn', 'Ending a turn')}
      {choice('scoring', 'Scoring')}
      {choice('turnOrder', 'Turns')}
      {check('shutWins', 'Shutting the box wins at once', rules.shutWins)}
    </div>
  );
}
