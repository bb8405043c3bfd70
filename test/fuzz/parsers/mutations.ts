// Random input seldom gets past a parser's first check. Sound input with a few faults does.
import fc from 'fast-check';

/** Spread evenly, whereas fast-check favours the ends of a range. */
export const place = fc.noBias(fc.nat(2 ** 20));

const ODD_CHARACTERS = [...'\0\t\n\r "\\/-+.,0９٣½²é\u00a0\u0301\u200b\u2028\u202e\ufeff😀', '\ud800', '\udc00'];

export interface Edit {
  at: number;
  cut: number;
  put: string;
  times: number;
}

/** `pieces` are what means something to the parser. */
export const edits = (pieces: string[], mostTimes = 40): fc.Arbitrary<Edit[]> =>
  fc.array(
    fc.record({
      at: place,
      cut: fc.constantFrom(0, 0, 1, 1, 2, 10),
      put: fc.oneof(
        { arbitrary: fc.constantFrom('', ...pieces), weight: 4 },
        fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 }),
        fc.constantFrom(...ODD_CHARACTERS),
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
      times: fc.oneof({ arbitrary: fc.constant(1), weight: 15 }, fc.integer({ min: 2, max: mostTimes })),
    }),
    { minLength: 1, maxLength: 4 },
  );

export const edited = (sound: string, all: Edit[]): string =>
  all.reduce((text, { at, cut, put, times }) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + put.repeat(times) + text.slice(start + cut);
  }, sound);

export type Change = { at: number } & (
  | { put: unknown }
  | { copy: number }
  | { nudge: number; edits: Edit[] }
  | { add: string; copy: number }
  | { drop: true }
);

const ODD_VALUES = [
  null,
  true,
  false,
  '',
  ' ',
  0,
  -1,
  0.5,
  2 ** 31,
  2 ** 53,
  1e308,
  5e-324,
  [],
  {},
  [[]],
  [null],
  [{}],
];

/** Changes to parts of a JSON value. `words` serve as keys, as values and as pieces of text. */
export const changes = (words: string[], most = 3): fc.Arbitrary<Change[]> =>
  fc.array(
    fc.oneof(
      fc.record({ at: place, put: fc.oneof(fc.constantFrom<unknown>(...ODD_VALUES), fc.jsonValue({ maxDepth: 2 })) }),
      fc.record({ at: place, put: fc.constantFrom(...words) }),
      fc.record({ at: place, copy: place }),
      fc.record({ at: place, nudge: fc.integer({ min: -12, max: 12 }), edits: edits(words, 300) }),
      fc.record({ at: place, add: fc.constantFrom('constructor', 'toString', 'length', ...words), copy: place }),
      fc.record({ at: place, drop: fc.constant(true as const) }),
    ),
    { minLength: 1, maxLength: most },
  );

export const asJson = (value: unknown): any => JSON.parse(JSON.stringify(value));

const partsOf = (value: any): [holder: any, key: string][] =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key): [any, string][] => [[value, key], ...partsOf(value[key])])
    : [];

export function changed(sound: object, all: Change[]): any {
  const whole = asJson(sound);
  for (const change of all) {
    const parts = partsOf(whole);
    if (!parts.length) break;
    const [holder, key] = parts[change.at % parts.length]!;
    if ('put' in change) holder[key] = asJson(change.put);
    else if ('copy' in change) {
      const [from, name] = parts[change.copy % parts.length]!;
      const to = !('add' in change) ? key : Array.isArray(holder) ? holder.length : change.add;
      holder[to] = asJson(from[name]);
    } else if ('drop' in change) {
      if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
    } else if (typeof holder[key] === 'string') holder[key] = edited(holder[key], change.edits);
    else holder[key] = typeof holder[key] === 'number' ? holder[key] + change.nudge : !holder[key];
  }
  return whole;
}
