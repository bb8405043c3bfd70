import { numbersIn } from '../../common/typed-numbers.js';
import type { RuleField } from '../../games/game-pages.js';

/** The rules that the form's fields hold. The server judges them. */
export function rulesFrom(fields: RuleField[], form: Record<string, string>): Record<string, unknown> {
  function read(field: RuleField): unknown {
    const name = `rules.${field.rule}`;
    const text = form[name] ?? '';
    switch (field.kind) {
      case 'number':
        return Number(text);
      case 'numbers':
        return numbersIn(text);
      case 'amounts':
        return numbersIn(text, true).map((amount) => Math.round(amount * 100));
      case 'choice':
        return text;
      case 'check':
        return name in form;
      case 'ticks':
        return field.among.filter((number) => `${name}.${number}` in form);
    }
  }
  return Object.fromEntries(fields.map((field) => [field.rule, read(field)]));
}
