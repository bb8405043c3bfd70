import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromHex, isDark, toHex } from './colour.js';
import { buildPalette } from './palette.js';

type Colours = Record<string, string>;

const [light, darkParts] = readFileSync('src/web/common/colours.css', 'utf8')
  .split('@media')
  .map((css): Colours => Object.fromEntries([...css.matchAll(/--([\w-]+): (#\w+);/g)].map((found) => found.slice(1))));
const THEMES = { light: light!, dark: { ...light, ...darkParts } };

/** From the definitions in WCAG 2.2, apart from the code under test. */
function ratio(...pair: [string, string]) {
  const [lighter, darker] = pair
    .map((hex) => (hex.length === 4 ? hex.replace(/\w/g, (digit) => digit + digit) : hex))
    .map((hex) =>
      [0.2126, 0.7152, 0.0722].reduce((total, weight, channel) => {
        const level = Buffer.from(hex.slice(1), 'hex')[channel]! / 255;
        return total + weight * (level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4));
      }, 0),
    )
    .sort((a, b) => b - a);
  return (lighter! + 0.05) / (darker! + 0.05);
}

const SURFACES = ['paper', 'card', 'muted', 'highlight', 'accent-tint', 'good-tint', 'bad-tint'];
const NEEDS: [fronts: string[], backs: string[], least: number][] = [
  [['ink', 'soft-ink', 'link', 'accent-ink', 'good', 'bad'], SURFACES, 4.5],
  [['on-accent'], ['accent'], 4.5],
  [['on-primary'], ['primary'], 4.5],
  [['navy'], ['yellow'], 4.5],
  [['outline', 'bar'], ['paper', 'card'], 3],
  // Then one of the ring's two tones has 3 to 1 against any colour at all.
  [['focus'], ['halo'], 9],
];

const tooFaint = (colours: Colours) =>
  NEEDS.flatMap(([fronts, backs, least]) =>
    fronts.flatMap((front) =>
      backs.filter((back) => !(ratio(colours[front]!, colours[back]!) >= least)).map((back) => `${front} on ${back}`),
    ),
  );

function branded(theme: keyof typeof THEMES, accent?: string, background?: string): Colours {
  const brand = { accent: fromHex(accent ?? ''), background: fromHex(background ?? '') };
  const usual: Colours = THEMES[brand.background ? (isDark(brand.background) ? 'dark' : 'light') : theme];
  const changed = Object.entries(buildPalette(brand, (name) => fromHex(usual[name]!)!));
  return { ...usual, ...Object.fromEntries(changed.map(([name, colour]) => [name, toHex(colour)])) };
}

test('the measure agrees with known ratios, and finds a faint pair', () => {
  expect([ratio('#000', '#fff'), ratio('#767676', '#fff'), ratio('#00f', '#fff')].map((it) => it.toFixed(2))).toEqual([
    '21.00',
    '4.54',
    '8.59',
  ]);
  expect(tooFaint({ ...THEMES.light, accent: '#777777' })).toEqual(['on-accent on accent']);
});

test.each(['light', 'dark'] as const)('the %s theme has its contrast', (theme) => {
  expect(tooFaint(THEMES[theme])).toEqual([]);
});

test('any accent and background are kept, and all else keeps its contrast', () => {
  const hex = fc.noBias(fc.nat(0xffffff)).map((number) => `#${number.toString(16).padStart(6, '0')}`);
  const maybe = fc.option(hex, { nil: undefined });
  const property = fc.property(fc.constantFrom('light', 'dark'), maybe, maybe, (theme, accent, background) => {
    const colours = branded(theme, accent, background);
    expect(tooFaint(colours)).toEqual([]);
    expect([colours.accent, colours.paper]).toEqual([accent ?? colours.accent, background ?? colours.paper]);
  });
  // Neither black nor white has much to spare on the middle greys.
  const hardest = ['#000000', '#757575', '#767676', '#777777', '#ffffff'];
  const examples = hardest.flatMap((one) => hardest.map((other): ['light', string, string] => ['light', one, other]));
  fc.assert(property, { seed: 1, numRuns: 500, examples });
});

test.each([
  ['#0B6b3a', [11, 107, 58]],
  [' 0b6b3a ', [11, 107, 58]],
  ['#fa0', [255, 170, 0]],
  ['red', undefined],
  ['#12345', undefined],
  ['#ffffff80', undefined],
  ['#fff;color:red', undefined],
])('%j is read as %j', (text, colour) => {
  expect(fromHex(text)).toEqual(colour);
});
