import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { gameCalled } from '../catalogue/catalogue.js';
import { listed } from '../domain/words.js';
import { keyAfter, pageOf } from '../platform/http/lists.dto.js';
import { invalidField, notFound } from '../platform/problem.js';
import { boardName, lowFirst } from './boards.js';
import type { LeaderboardDto, LeaderboardQueryDto } from './leaderboards.dto.js';
import { StandingsStore, type Place } from './standings.store.js';

const keyOf = ({ sort, playerId }: Place): string => `${sort} ${playerId}`;

function placeOf(key: string): Place | undefined {
  const [sort, playerId] = key.split(' ');
  return Number.isFinite(Number(sort)) && isUUID(playerId) ? { sort: Number(sort), playerId: playerId! } : undefined;
}

@Injectable()
export class LeaderboardsService {
  constructor(private readonly standings: StandingsStore) {}

  async page(gameId: string, preset: string, query: LeaderboardQueryDto): Promise<LeaderboardDto> {
    const game = gameCalled(gameId);
    const { metric } = query;
    if (!game.presets.some(({ id }) => id === preset)) notFound('preset', game.presets);
    if (!game.metrics.includes(metric))
      throw invalidField('metric', `${game.name} is ranked by ${listed(game.metrics, 'or')}, not ${metric}`);
    const after = placeOf(keyAfter(query, (key) => placeOf(key) !== undefined) ?? '');
    const rows = await this.standings.page(boardName(game, preset, metric), after, query.limit + 1);
    return pageOf(rows, query, keyOf, ({ rank, playerId, name, sort, games }) => ({
      rank,
      playerId,
      name,
      value: lowFirst(game, metric, sort),
      games,
    }));
  }
}
