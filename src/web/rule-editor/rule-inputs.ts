import { parseNumberList } from '../common/typed-numbers.js';
import { formatAmountsForInput } from '../common/words.js';
import type { RuleField } from '../games/game-pages.js';
import { getRuleValue, type Rules } from '../games/shapes.js';

/** What the inputs for a game's rules hold, by rule. Each of a row of tick boxes has its own entry, such as `tiles.9`. */
export type RuleInputs = Record<string, string | boolean>;

export const nameTick = (rule: string, number: number): string => `${rule}.${number}`;

export function toRuleInputs(fields: RuleField[], rules: object): RuleInputs {
  function listEntries(field: RuleField): [string, string | boolean][] {
    const { rule } = field;
    const value = getRuleValue(rules, rule);
    const numbers = value as number[];
    switch (field.kind) {
      case 'number':
      case 'choice':
        return [[rule, String(value ?? '')]];
      case 'numbers':
        return [[rule, numbers.join(', ')]];
      case 'amounts':
        return [[rule, formatAmountsForInput(numbers)]];
      case 'check':
        return [[rule, value === true]];
      case 'ticks':
        return field.among.map((number) => [nameTick(rule, number), numbers.includes(number)]);
    }
  }
  return Object.fromEntries(fields.flatMap(listEntries));
}

function readRule(field: RuleField, inputs: RuleInputs): unknown {
  const text = String(inputs[field.rule] ?? '');
  switch (field.kind) {
    case 'number':
      return field.whenBlank && !text ? null : Number(text);
    case 'numbers':
      return parseNumberList(text);
    case 'amounts':
      return parseNumberList(text, true).map((amount) => Math.round(amount * 100));
    case 'choice':
      return text;
    case 'check':
      return inputs[field.rule] === true;
    case 'ticks':
      return field.among.filter((number) => inputs[nameTick(field.rule, number)]);
  }
}

/** The rules that the inputs hold. The server judges them. */
export const readRules = (fields: RuleField[], inputs: RuleInputs): Record<string, unknown> =>
  Object.fromEntries(fields.map((field) => [field.rule, readRule(field, inputs)]));

/** Whether a field makes sense with what the other inputs hold. */
export const isFieldInUse = (field: RuleField, fields: RuleField[], inputs: RuleInputs): boolean =>
  field.appliesTo?.(readRules(fields, inputs) as Rules) ?? true;

/** Makes blank or unticks each input that the other rules leave no use for. */
export function clearUnusedInputs(fields: RuleField[], inputs: RuleInputs): RuleInputs {
  const unused = fields.filter((field) => !isFieldInUse(field, fields, inputs));
  return { ...inputs, ...Object.fromEntries(unused.map(({ rule, kind }) => [rule, kind === 'check' ? false : ''])) };
}

/** Whether a rule's input holds enough to draw a board by, which it may not while it is being typed. */
export function isReadable(field: RuleField, inputs: RuleInputs): boolean {
  const value = readRule(field, inputs);
  if (Array.isArray(value)) return value.length > 0 && !value.includes(NaN);
  if (field.kind !== 'number' || value === null) return true;
  const [least, most] = field.bounds;
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** A change to one field's inputs, with any to the other rules that must follow it. What is half typed is left alone. */
export function completeChange(
  field: RuleField,
  fields: RuleField[],
  inputs: RuleInputs,
  changed: RuleInputs,
): RuleInputs {
  if (field.kind !== 'number' || !field.fitOthers) return changed;
  const next = { ...inputs, ...changed };
  if (!fields.every((each) => isReadable(each, next))) return changed;
  const fitted = field.fitOthers(readRules(fields, next) as Rules);
  const followers = fields.filter(({ rule }) => rule in fitted);
  return { ...changed, ...toRuleInputs(followers, fitted) };
}
