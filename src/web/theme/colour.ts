/** Red, green and blue, each a whole number up to 255. */
export type Colour = readonly number[];

export const BLACK: Colour = [0, 0, 0];
export const WHITE: Colour = [255, 255, 255];

/** Three or six digits. The `#` may be left out, since it would end an address's query. */
export function fromHex(text: string): Colour | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1];
  const pairs = digits?.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  return pairs?.match(/../g)!.map((pair) => parseInt(pair, 16));
}

export const toHex = (colour: Colour): string =>
  `#${colour.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

export const mix = (from: Colour, to: Colour, share: number): Colour =>
  from.map((part, index) => Math.round(part + share * (to[index]! - part)));

function luminance(colour: Colour): number {
  const [red, green, blue] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** As WCAG has it, from 1 to 21. */
export function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isDark = (colour: Colour): boolean => contrast(colour, WHITE) > contrast(colour, BLACK);
