import type { Schemas } from '../common/api.js';
import type { GamePages } from '../games/game-pages.js';
import { getRuleValue, type Rules } from '../games/shapes.js';
import type { Field, Fields } from './fields.js';

export interface Choice {
  preset: string;
  /** A number of players on this device, `friend`, or a bot's strategy. */
  company: string;
  /** What was chosen among the game's own options. */
  rules?: object;
  practice: boolean;
  realDice?: boolean;
}

/** A game, with what its pages let a player choose. */
export type OfferedGame = Schemas['Game'] & Pick<GamePages, 'options' | 'hasBots' | 'onOneDevice'>;

/** Undefined for a preset that is not in the catalogue, since its site has retired it. */
export const findPresetRules = ({ presets }: Schemas['Game'], preset: string): Rules | undefined =>
  presets.find(({ id }) => id === preset)?.rules;

/** A bot cannot roll real dice. */
export const canUseRealDice = ({ allowsRealDice, strategies }: Schemas['Game'], company: string): boolean =>
  allowsRealDice && !strategies.some(({ id }) => id === company);

export function getChosenRules(game: OfferedGame, { preset, company, rules }: Choice): Rules {
  const chosen = { ...findPresetRules(game, preset), ...rules } as Rules;
  return (game.seats.max > 1 && Number(company) > 1 && game.onOneDevice?.(chosen)) || chosen;
}

/** The choice that would give a session like this one. */
export function getSessionChoice(game: OfferedGame, session: Schemas['Session'], playerId: string): Choice {
  const { preset, rules, seats, unrankedReasons } = session;
  const own = seats.every((seat) => seat.playerId === playerId) ? String(seats.length) : 'friend';
  return {
    preset,
    company: seats.find(({ strategy }) => strategy)?.strategy ?? own,
    rules: pickOptions(game, rules),
    practice: unrankedReasons.includes('practice'),
    realDice: session.realDice || undefined,
  };
}

/** A choice as the address holds it, such as `preset=golf&players=best&practice=no&rules=rounds:3`. */
export function toChoiceQuery(game: OfferedGame, choice: Choice): Fields {
  const options = Object.entries(pickOptions(game, getChosenRules(game, choice)));
  return {
    preset: choice.preset,
    players: game.seats.max > 1 ? choice.company : undefined,
    practice: choice.practice ? 'yes' : 'no',
    rules: options.map((option) => option.join(':')).join() || undefined,
    dice: choice.realDice ? 'real' : undefined,
  };
}

/** The choice in an address. A field that is missing or among the `faults` has its usual value. */
export function parseChoice(game: OfferedGame, address: Fields): { choice: Choice; faults: Field[] } {
  const read = {
    preset: game.presets.find(({ id }) => id === address.preset)?.id,
    players: parseCompany(game, address.players),
    rules: parseRules(game, address.rules),
  };
  const company = read.players ?? String(Math.max(2, game.seats.min));
  return {
    choice: {
      preset: read.preset ?? game.defaultPreset,
      company,
      rules: read.rules,
      practice: address.practice === 'yes',
      realDice: (address.dice === 'real' && canUseRealDice(game, company)) || undefined,
    },
    faults: (['preset', 'players', 'rules'] as const).filter((field) => address[field] && !read[field]),
  };
}

const pickOptions = (game: OfferedGame, rules: object): object =>
  Object.fromEntries((game.options?.() ?? []).map(({ rule }) => [rule, getRuleValue(rules, rule)]));

function parseCompany({ seats: { min, max }, hasBots, strategies }: OfferedGame, players = ''): string | undefined {
  // A game for one pays no heed to a number of players.
  if (max === 1) return '1';
  if (players === 'friend' || (hasBots && strategies.some(({ id }) => id === players))) return players;
  const count = Number(players);
  return Number.isInteger(count) && count >= min && count <= max ? String(count) : undefined;
}

function parseRules(game: OfferedGame, text = ''): object | undefined {
  const rules: Record<string, number> = {};
  for (const part of text.split(',')) {
    const [, name, digits] = /^(\w+):(\d+)$/.exec(part) ?? [];
    const option = game.options?.().find(({ rule }) => rule === name);
    const value = Number(digits);
    if (!option || value < Math.min(...option.values) || value > Math.max(...option.values)) return undefined;
    rules[option.rule] = value;
  }
  return rules;
}
