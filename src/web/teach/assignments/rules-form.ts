import type { RuleField } from '../../games/game-pages.js';

const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const NUMBER = /^((0|[1-9]\d*)(\.\d\d?)?|\.\d\d?)$/;

/** Numbers as a teacher types a list of them. Anything unclear, such as "1 000", gives a NaN for the server to refuse. */
function numbersIn(text: string, money = false): number[] {
  const words =
    text
      .match(/[^\s;$£€%]+/g)
      ?.map((word) => word.replace(/^,+|,+$/g, ''))
      .filter(Boolean) ?? [];
  // Where something else parts the amounts, a comma within one can only mark thousands.
  const parts =
    money && words.length > 1
      ? words.map((word) => (GROUPED.test(word) ? word.replaceAll(',', '') : word))
      : words.flatMap((word) => word.split(','));
  return parts.map((part) => (NUMBER.test(part) ? Number(part) : NaN));
}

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
        return numbersIn(text, true).map((dollars) => Math.round(dollars * 100));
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
