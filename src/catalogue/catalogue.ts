import type { Game } from '../domain/game.js';
import { findGame, games } from '../domain/games.js';
import { notFound } from '../platform/problem.js';
import { keyAfter, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import type { GameDto, GameListDto } from './catalogue.dto.js';

export const gameCalled = (id: string): Game => findGame(id) ?? notFound('game', games);

export function listGames(query: PageQueryDto): GameListDto {
  const after = keyAfter(query, (id) => findGame(id) !== undefined);
  return pageOf(games.slice(games.findIndex(({ id }) => id === after) + 1), query, ({ id }) => id, gameView);
}

export const gameView = ({ id, name, instructions, seats, metrics, presets }: Game): GameDto => ({
  id,
  name,
  instructions,
  defaultPreset: presets[0].id,
  seats,
  metrics,
  strategies: [],
  presets,
});
