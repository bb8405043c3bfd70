// A game's design as a link holds it, such as `shut-the-box_traditional_tiles.1.2.3_mostTiles.2_end`: the game, a built-in
// version, and each rule that differs from that version's. Every part comes from a fixed list or is a number, so a link
// can carry no name or message. The last part shows that it was not cut short.

import type { Schemas } from '../../common/api.js';
import type { RuleField } from '../../games/game-pages.js';
import { getRuleValue, type GameId } from '../../games/shapes.js';

type Game = Schemas['Game'];

interface GameDesign {
  game: GameId;
  preset: string;
  rules: object;
}

const END = 'end';
const MOST_NUMBERS = 100;

/** A site's own version has a name that someone typed, and is unknown to players elsewhere. */
const findBuiltInPreset = ({ presets }: Game, wanted?: string): Game['presets'][number] | undefined =>
  presets.find(({ id }) => id === wanted && !id.startsWith('custom-'));

function writeValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return [value ?? 'none'].flat().join('.');
}

export function writeDesign(game: Game, fields: RuleField[], { preset, rules }: Omit<GameDesign, 'game'>): string {
  const base = findBuiltInPreset(game, preset) ?? findBuiltInPreset(game, game.defaultPreset)!;
  const writeRules = (from: object): string[] =>
    fields.map(({ rule }) => `${rule}.${writeValue(getRuleValue(from, rule))}`);
  const usual = writeRules(base.rules);
  return [game.id, base.id, ...writeRules(rules).filter((part) => !usual.includes(part)), END].join('_');
}

/** Undefined if the words are not a value of this field. */
function readValue(field: RuleField, words: string[]): unknown {
  const text = words.join('.');
  if (field.kind === 'check') return ['yes', 'no'].includes(text) ? text === 'yes' : undefined;
  if (field.kind === 'choice') return field.choices.find(([choice]) => choice === text)?.[0];
  if (field.whenBlank && text === 'none') return null;
  if (!words.length || words.length > MOST_NUMBERS || !words.every((word) => /^\d{1,11}$/.test(word))) return undefined;
  const numbers = words.map(Number);
  if (field.kind === 'number') return numbers.length === 1 ? numbers[0] : undefined;
  if (field.kind !== 'ticks') return numbers;
  return field.among.filter((number) => numbers.includes(number)).length === numbers.length ? numbers : undefined;
}

/** Undefined if the text is damaged. Rules that can be read may still not work, which the editor then explains. */
export function readDesign(
  text: string,
  games: Game[],
  listFields: (game: GameId) => RuleField[],
): GameDesign | undefined {
  const [gameId, presetId, ...parts] = text.split('_');
  const game = games.find(({ id }) => id === gameId);
  const preset = game && findBuiltInPreset(game, presetId);
  if (!game || !preset || parts.pop() !== END) return undefined;
  const fields = listFields(game.id);
  const changed: Record<string, unknown> = {};
  for (const [name, ...words] of parts.map((part) => part.split('.'))) {
    const field = fields.find(({ rule }) => rule === name);
    const value = field && readValue(field, words);
    if (!field || value === undefined || field.rule in changed) return undefined;
    changed[field.rule] = value;
  }
  return { game: game.id, preset: preset.id, rules: { ...preset.rules, ...changed } };
}
