import type { Schemas } from '../common/api.js';

export type Rules = Schemas['Assignment']['rules'];

/** Numbers as a teacher types a list of them. A comma before exactly three digits is a thousands mark, if `thousands`. */
export const numbersIn = (text: string, thousands = false): number[] =>
  (thousands ? text.replace(/(?<=\d),(?=\d{3}(?!\d))/g, '') : text)
    .replace(/[$£€%]/g, ' ')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);

/** The rules that the form's fields hold. The server judges them. */
export function rulesFrom(usual: Rules, form: Record<string, string>): Rules {
  const read = (name: string, like: unknown): unknown => {
    const text = form[`rules.${name}`] ?? '';
    if (name === 'tiles')
      return Object.keys(form).flatMap((field) => numbersIn(/^tile\.(\d+)$/.exec(field)?.[1] ?? ''));
    if (name === 'prizes') return numbersIn(text, true).map((dollars) => Math.round(dollars * 100));
    if (Array.isArray(like)) return numbersIn(text);
    return typeof like === 'boolean' ? text !== '' : typeof like === 'number' ? Number(text) : text;
  };
  return Object.fromEntries(Object.entries(usual).map(([name, like]) => [name, read(name, like)])) as Rules;
}
