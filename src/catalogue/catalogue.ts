import type { Game } from '../domain/game.js';
import { findGame, games } from '../domain/games/registry.js';
import { joinWithOr, say } from '../domain/sentence.js';
import { setUp, type Setup } from '../domain/setup.js';
import type { CustomPreset } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';
import { invalidField, refuseUnknownId, unwrapVerdict } from '../platform/problem.js';
import { getRowId, decodeCursor, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import type { Reader } from '../platform/reader.js';
import { translateSentence } from '../platform/wording.js';
import type { GameDto, GameListDto, PresetGroupDto, SetupDto } from './catalogue.dto.js';
import { findCustomPresets } from './custom-presets/find-presets.js';

export const requireGame = (id: string): Game => findGame(id) ?? refuseUnknownId('game', games);

export type GameSetup = Setup & { game: Game };

export type GameRules = Pick<GameSetup, 'game' | 'rules'>;

/** `customPresets` are the site's, from `findCustomPresets`. A retired one is accepted: see `refuseRetiredPreset`. */
export function parseSetup(asked: SetupDto, customPresets: CustomPreset[]): GameSetup {
  const game = requireGame(asked.game);
  const own = filterByGame(customPresets, game.id).map(({ id, rules }) => ({ id, rules: rules as object }));
  return { game, ...unwrapVerdict(setUp({ ...game, presets: [...game.presets, ...own] }, asked)) };
}

export async function loadSetup(db: Transaction, siteId: string | null, asked: SetupDto): Promise<GameSetup> {
  return parseSetup(asked, await findCustomPresets(db, siteId, [asked.preset]));
}

/** The same for something new, which a retired preset cannot begin. */
export async function loadNewSetup(db: Transaction, siteId: string | null, asked: SetupDto): Promise<GameSetup> {
  const customPresets = await findCustomPresets(db, siteId, [asked.preset]);
  refuseRetiredPreset(asked, customPresets);
  return parseSetup(asked, customPresets);
}

/** For a request that would begin something new with its preset. */
export function refuseRetiredPreset({ game, preset }: SetupDto, customPresets: CustomPreset[]): void {
  const found = filterByGame(customPresets, game).find(({ id }) => id === preset);
  if (found?.retired) throw invalidField('preset', say('game.preset-retired', { name: found.name }));
}

export const filterByGame = (presets: CustomPreset[], gameId: string): CustomPreset[] =>
  presets.filter(({ game }) => game === gameId);

export function checkStrategy({ name, coach }: Game, strategy: string | undefined, field: string): void {
  const known = coach.strategies.map(({ id }) => id);
  if (strategy && known.includes(strategy)) return;
  const choice = { game: name, known: joinWithOr(known) };
  throw invalidField(
    field,
    strategy ? say('game.no-strategy', { ...choice, strategy }) : say('game.choose-strategy', choice),
  );
}

export function listGames(query: PageQueryDto, reader: Reader, customPresets: CustomPreset[] = []): GameListDto {
  const after = decodeCursor(query, (id) => findGame(id) !== undefined);
  return buildPage(games.slice(games.findIndex(({ id }) => id === after) + 1), query, getRowId, (game) =>
    toGameDto(game, reader, customPresets),
  );
}

export const toGameDto = (
  { id, name, instructions, seats, score, metrics, hasDice, realDice, coach, teaching, presets, presetGroups }: Game,
  reader: Reader,
  customPresets: CustomPreset[],
): GameDto => ({
  id,
  name: translateSentence(name, reader),
  instructions: translateSentence(instructions, reader),
  defaultPreset: presets[0].id,
  starterPreset: presetGroups[0].presets[0],
  seats,
  score,
  metrics,
  hasDice,
  allowsRealDice: realDice !== undefined,
  strategies: coach.strategies.map(({ id, description }) => ({
    id,
    description: translateSentence(description, reader),
  })),
  asks: teaching.asks.map(({ id, prompt, form, marked }) => ({
    id,
    prompt: translateSentence(prompt, reader),
    form,
    marked,
  })),
  presetGroups: [
    ...presetGroups.map((group) => ({
      ...group,
      name: translateSentence(group.name, reader),
      description: translateSentence(group.description, reader),
    })),
    ...groupCustomPresets(filterByGame(customPresets, id), reader),
  ],
  presets: [
    ...presets.map((preset) => ({
      ...preset,
      name: translateSentence(preset.name, reader),
      description: translateSentence(preset.description, reader),
    })),
    ...filterByGame(customPresets, id).map(({ id, name, description, rules }) => ({ id, name, description, rules })),
  ],
});

/** One group for a site's own presets, or none if it has none. */
function groupCustomPresets(presets: CustomPreset[], reader: Reader): PresetGroupDto[] {
  if (!presets.length) return [];
  const name = translateSentence(say('game.custom-group.name'), reader);
  const description = translateSentence(say('game.custom-group.description'), reader);
  return [{ id: 'custom', name, description, presets: presets.map(({ id }) => id) }];
}
