import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { gameCalled } from '../catalogue/catalogue.js';
import { listed } from '../domain/words.js';
import { keyAfter, pageOf } from '../platform/http/lists.dto.js';
import { invalidField, notFound } from '../platform/problem.js';
import { boardName, lowFirst, type Site } from './boards.js';
import type {
  BoardQueryDto,
  LeaderboardDto,
  LeaderboardQueryDto,
  MyStandingDto,
  MyStandingQueryDto,
  StandingDto,
} from './leaderboards.dto.js';
import { dayAt, dayWritten, periodName } from './periods.js';
import { StandingsStore, type Board, type Place, type Row } from './standings.store.js';

/** Those who play one preset on one site. */
export interface League {
  site: Site;
  game: string;
  preset: string;
}

@Injectable()
export class LeaderboardsService {
  constructor(private readonly standings: StandingsStore) {}

  async page(league: League, query: LeaderboardQueryDto): Promise<LeaderboardDto> {
    const { board, view } = boardOf(league, query);
    const after = placeOf(keyAfter(query, (key) => placeOf(key) !== undefined) ?? '');
    return pageOf(await this.standings.page(board, after, query.limit + 1), query, keyOf, view);
  }

  async around(league: League, playerId: string, query: MyStandingQueryDto): Promise<MyStandingDto> {
    const { board, view } = boardOf(league, query);
    const items = (await this.standings.around(board, playerId, query.around)).map(view);
    return { entry: items.find((item) => item.playerId === playerId) ?? null, items };
  }
}

function boardOf(
  { site, game: gameId, preset }: League,
  { metric, period, date }: BoardQueryDto,
): { board: Board; view: (row: Row) => StandingDto } {
  const game = gameCalled(gameId);
  if (!game.presets.some(({ id }) => id === preset)) notFound('preset', game.presets);
  if (!game.metrics.includes(metric))
    throw invalidField('metric', `${game.name} is ranked by ${listed(game.metrics, 'or')}, not ${metric}`);
  const day = date ? dayWritten(date) : dayAt(new Date(), site.timeZone);
  return {
    board: { name: boardName(site, game, preset, metric, periodName(period, day)) },
    view: ({ rank, playerId, name, sort, games }) => ({
      rank,
      playerId,
      name,
      value: lowFirst(game, metric, sort),
      games,
    }),
  };
}

const keyOf = ({ sort, playerId }: Place): string => `${sort} ${playerId}`;

function placeOf(key: string): Place | undefined {
  const [sort, playerId] = key.split(' ');
  return Number.isFinite(Number(sort)) && isUUID(playerId) ? { sort: Number(sort), playerId: playerId! } : undefined;
}
