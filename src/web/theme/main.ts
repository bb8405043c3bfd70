// Runs in the head, after the styles and before the first paint, so that the wrong theme is never seen.

import { recallTheme, THEME_CHOSEN, THEMES } from './choice.js';
import { fromHex, isDark, toHex, type Colour } from './colour.js';
import { buildPalette } from './palette.js';

function readThemeParam<Value>(
  field: string,
  read: (text: string) => Value | undefined,
  examples: string[],
): Value | undefined {
  const text = new URLSearchParams(location.search).get(field)?.trim();
  if (!text) return undefined;
  const value = read(text);
  // eslint-disable-next-line no-restricted-syntax -- for a site's author, not a pupil
  if (!value) console.warn(`Oddsbox ignored ${field}="${text}". Try ${examples.join(', ')}.`);
  return value;
}

const HEX = ['#0b6b3a', '#fff'];
const accent = readThemeParam('accent', fromHex, HEX);
let background = readThemeParam('background', fromHex, HEX);
let theme = readThemeParam('theme', (text) => THEMES.find((name) => name === text.toLowerCase()), THEMES);

const root = document.documentElement;
const darkDevice = matchMedia('(prefers-color-scheme: dark)');
const readThemeColour = (name: string): Colour => fromHex(getComputedStyle(root).getPropertyValue(`--${name}`))!;

/** A rule, unlike a style on the element, can leave print alone. It outranks the dark theme's by coming last. */
function insertBrandRule(): CSSStyleDeclaration {
  const sheet = document.styleSheets[0]!;
  // eslint-disable-next-line no-restricted-syntax -- CSS, not words
  const place = sheet.insertRule('@media screen{:root[data-theme]{}}', sheet.cssRules.length);
  return ((sheet.cssRules[place] as CSSMediaRule).cssRules[0] as CSSStyleRule).style;
}
const brand = (accent ?? background) && insertBrandRule();

function paint(): void {
  const wanted = theme ?? recallTheme();
  const dark = background ? isDark(background) : wanted === 'dark' || (wanted === 'auto' && darkDevice.matches);
  root.dataset.theme = dark ? 'dark' : 'light';
  if (!brand) return;
  brand.cssText = '';
  for (const [name, colour] of Object.entries(buildPalette({ accent, background }, readThemeColour)))
    brand.setProperty(`--${name}`, toHex(colour));
}

paint();
darkDevice.addEventListener('change', paint);
// Another tab may choose, even while this one waits behind the Back button.
addEventListener('storage', paint);
addEventListener('pageshow', paint);
addEventListener(THEME_CHOSEN, (event) => {
  background = undefined;
  // It is held here only where the browser refuses to keep it.
  theme = recallTheme() ? undefined : (event as CustomEvent<string>).detail;
  paint();
});
