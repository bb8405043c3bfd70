import type { Schemas } from '../common/api.js';

export type Rules = Schemas['Assignment']['rules'];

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

/** What a field must hold, for where the server says it in a programmer's terms. */
const ADVICE: Record<string, string> = {
  'rules.tiles': 'Tick at least one tile',
  'rules.prizes': 'Give 3 to 26 amounts up to $100,000,000, with spaces between, such as $0.50 $20 $1,000',
  'rules.schedule': 'Give a whole number from 1 to 24 for each round, such as 3, 2, 1',
  'rules.offerPercents': 'Give a whole number from 1 to 150 for each round, such as 50, 75, 90',
  'rules.oneDie': 'With only one die, choose “Always roll every die”',
  'rules.shutWins': 'When players go at their own pace the fastest would win, so untick this or let them take turns',
  title: 'A title is 1 to 100 characters of ordinary text',
  opensAt: 'Give a real date and time',
  closesAt: 'It must close later than it opens',
};

export function faultInWords({ field, message }: { field: string; message: string }): string {
  const namesField = message.includes(field) || /[a-z][A-Z]/.test(message);
  const plain = message.replace(field, 'This').replace(' of the schedule', '').replace('the schedule', 'these');
  return `${(namesField && ADVICE[field]) || plain}.`;
}
