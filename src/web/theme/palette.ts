import { BLACK, contrast, isDark, mix, WHITE, type Colour } from './colour.js';

/** What a site chose. */
interface Brand {
  accent?: Colour;
  background?: Colour;
}

/** WCAG's least contrasts. */
const TEXT = 4.5;
const SHAPE = 3;

/**
 * The colours of common/colours.css that change for a brand. `usual` gives those of the theme, which must be the dark
 * one if the background is dark. The brand's own two are kept exactly, and the rest give way to them.
 */
export function buildPalette({ accent, background }: Brand, usual: (name: string) => Colour): Record<string, Colour> {
  const paper = background ?? usual('paper');
  const dark = isDark(paper);
  const card = background ? chooseCardColour(background) : usual('card');
  const tint = accent ? mix(dark ? mix(card, BLACK, 0.6) : WHITE, accent, 0.15) : usual('accent-tint');
  const surfaces = [paper, card, tint, ...['muted', 'highlight', 'good-tint', 'bad-tint'].map(usual)];

  const palette: Record<string, Colour> = { paper, card, 'accent-tint': tint };
  for (const name of ['ink', 'soft-ink', 'link', 'good', 'bad'])
    palette[name] = ensureContrast(usual(name), surfaces, TEXT);
  palette['accent-ink'] = ensureContrast(accent ?? usual('accent-ink'), surfaces, TEXT);
  palette.bar = ensureContrast(accent ?? usual('bar'), [paper, card], SHAPE);
  palette.outline = ensureContrast(usual('outline'), [paper, card], SHAPE);
  if (background) palette.line = mix(card, palette.ink!, 0.2);
  if (accent) {
    palette.accent = palette.primary = accent;
    palette['on-accent'] = palette['on-primary'] = isDark(accent)
      ? WHITE
      : ensureContrast(usual('navy'), [accent], TEXT);
  }
  return palette;
}

/** A card is lighter than the page, unless that would leave too little contrast for white text. */
function chooseCardColour(paper: Colour): Colour {
  if (!isDark(paper)) return mix(paper, WHITE, 0.8);
  return contrast(paper, WHITE) > 10 ? mix(paper, WHITE, 0.07) : mix(paper, BLACK, 0.3);
}

/** Lightens or darkens a colour no more than it takes. The surfaces are all dark or all light. */
function ensureContrast(colour: Colour, surfaces: Colour[], ratio: number): Colour {
  const extreme = isDark(surfaces[0]!) ? WHITE : BLACK;
  for (let percent = 0; percent < 100; percent++) {
    const tried = mix(colour, extreme, percent / 100);
    if (surfaces.every((surface) => contrast(tried, surface) >= ratio)) return tried;
  }
  return extreme;
}
