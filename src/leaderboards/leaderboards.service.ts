import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { gameCalled } from '../catalogue/catalogue.js';
import { readRegister } from '../classes/register.js';
import { classSeen } from '../classes/roles.js';
import type { Game, Metric } from '../domain/game.js';
import { anyOf, say } from '../domain/sentence.js';
import { externalIdFor, type Caller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { keyAfter, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { invalidField, notAmong, notFound, Problem } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { siteWith } from '../sites/site-rows.js';
import { boardName, lowFirst } from './boards.js';
import type { BoardQueryDto, LeaderboardDto, MyStandingDto, StandingDto } from './leaderboards.dto.js';
import { dayAt, dayWritten, periodName } from './periods.js';
import { standingsOn, StandingsStore, type Board, type Place, type Row } from './standings.store.js';

/** A board, and what its values mean. */
export interface Leaderboard extends Board {
  game: Game;
  metric: Metric;
}

export function checkMetric(game: Game, metric: Metric): void {
  if (!game.metrics.includes(metric))
    throw invalidField('metric', say('leaderboard.no-metric', { game: game.name, known: anyOf(game.metrics), metric }));
}

@Injectable()
export class LeaderboardsService {
  constructor(
    private readonly db: Database,
    private readonly standings: StandingsStore,
    private readonly settings: Settings,
  ) {}

  /** A preset's board on the caller's own site. */
  async find(caller: Caller, gameId: string, preset: string, query: BoardQueryDto): Promise<Leaderboard> {
    const { metric, period, date, classId } = query;
    const game = gameCalled(gameId);
    if (!game.presets.some(({ id }) => id === preset)) notAmong('preset', game.presets);
    checkMetric(game, metric);
    const playerOrSite = 'siteId' in caller ? caller : undefined;
    if (classId && caller.kind === 'anonymous') throw new Problem('unauthenticated', say('leaderboard.needs-token'));
    if (classId) await classSeen(this.db, playerOrSite ?? notFound('class'), classId);

    const site = await siteWith(playerOrSite?.siteId ?? null, this.db, this.settings);
    const day = date ? dayWritten(date) : dayAt(new Date(), site.timeZone);
    return { game, metric, classId, rows: standingsOn(boardName(site, game, preset, metric, periodName(period, day))) };
  }

  async page(caller: Caller, board: Leaderboard, query: PageQueryDto): Promise<LeaderboardDto> {
    const after = placeOf(keyAfter(query, (key) => placeOf(key) !== undefined) ?? '');
    const rows = await this.standings.page(board, after, query.limit + 1);
    const view = await this.viewOf(board);
    return pageOf(rows, query, keyOf, (row) => ({ ...view(row), ...externalIdFor(caller, row) }));
  }

  async around(playerId: string, board: Leaderboard, each: number): Promise<MyStandingDto> {
    const items = (await this.standings.around(board, playerId, each)).map(await this.viewOf(board));
    return { entry: items.find((item) => item.playerId === playerId) ?? null, items };
  }

  private async viewOf({ game, metric, classId }: Leaderboard): Promise<(row: Row) => StandingDto> {
    const register = classId ? await readRegister(this.db, classId) : [];
    const namesakes = new Map(register.map(({ playerId, namesake }) => [playerId, namesake]));
    return ({ rank, playerId, name, sort, games }) => ({
      rank,
      playerId,
      name,
      namesake: namesakes.get(playerId) ?? undefined,
      value: lowFirst(game, metric, sort),
      games,
    });
  }
}

const keyOf = ({ sort, playerId }: Place): string => `${sort} ${playerId}`;

function placeOf(key: string): Place | undefined {
  const [sort, playerId] = key.split(' ');
  return Number.isFinite(Number(sort)) && isUUID(playerId) ? { sort: Number(sort), playerId: playerId! } : undefined;
}
