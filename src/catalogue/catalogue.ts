import type { Game } from '../domain/game.js';
import { findGame, games } from '../domain/games/registry.js';
import { anyOf, say } from '../domain/sentence.js';
import { setUp, type Setup } from '../domain/setup.js';
import { invalidField, notAmong, orRefuse } from '../platform/problem.js';
import { idOf, keyAfter, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import type { Reader } from '../platform/reader.js';
import { inWords } from '../platform/wording.js';
import type { GameDto, GameListDto, SetupDto } from './catalogue.dto.js';

export const gameCalled = (id: string): Game => findGame(id) ?? notAmong('game', games);

export type GameSetup = Setup & { game: Game };

export function setupAsked(asked: SetupDto): GameSetup {
  const game = gameCalled(asked.game);
  return { game, ...orRefuse(setUp(game, asked)) };
}

export function checkStrategy({ name, coach }: Game, strategy: string | undefined, field: string): void {
  const known = coach.strategies.map(({ id }) => id);
  if (strategy && known.includes(strategy)) return;
  const choice = { game: name, known: anyOf(known) };
  throw invalidField(
    field,
    strategy ? say('game.no-strategy', { ...choice, strategy }) : say('game.choose-strategy', choice),
  );
}

export function listGames(query: PageQueryDto, reader: Reader): GameListDto {
  const after = keyAfter(query, (id) => findGame(id) !== undefined);
  return pageOf(games.slice(games.findIndex(({ id }) => id === after) + 1), query, idOf, (game) =>
    gameView(game, reader),
  );
}

export const gameView = (
  { id, name, instructions, seats, score, metrics, hasDice, coach, teaching, presets }: Game,
  reader: Reader,
): GameDto => ({
  id,
  name: inWords(name, reader),
  instructions: inWords(instructions, reader),
  defaultPreset: presets[0].id,
  seats,
  score,
  metrics,
  hasDice,
  strategies: coach.strategies.map(({ id, description }) => ({ id, description: inWords(description, reader) })),
  asks: teaching.asks.map(({ id, prompt, form, marked }) => ({ id, prompt: inWords(prompt, reader), form, marked })),
  presets: presets.map((preset) => ({
    ...preset,
    name: inWords(preset.name, reader),
    description: inWords(preset.description, reader),
  })),
});
