import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { gameCalled } from '../catalogue/catalogue.js';
import { readRegister } from '../classes/register.js';
import { classSeen, seesNamesInClass } from '../classes/roles.js';
import type { Game, Metric } from '../domain/game.js';
import { isMean } from '../domain/marks.js';
import { anyOf, say } from '../domain/sentence.js';
import { Prisma } from '../generated/prisma/client.js';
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
export interface Leaderboard extends Omit<Board, 'parked'> {
  game: Game;
  metric: Metric;
  /** Gives the `id` and `status` of the sessions that will enter it. */
  sessions: Prisma.Sql;
  showsErrors?: boolean;
  /** Whether the entrants appear under their names in class. Otherwise everyone has their public name. */
  showsNamesInClass: boolean;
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
    const ownClass = classId ? await classSeen(this.db, playerOrSite ?? notFound('class'), classId) : undefined;

    const site = await siteWith(playerOrSite?.siteId ?? null, this.db, this.settings);
    const day = date ? dayWritten(date) : dayAt(new Date(), site.timeZone);
    const name = boardName(site, game, preset, metric, periodName(period, day));
    return {
      game,
      metric,
      rows: standingsOn(name),
      ...(classId ? { entrants: await readRegister(this.db, classId) } : { name }),
      showsNamesInClass: !!playerOrSite && !!ownClass && seesNamesInClass(playerOrSite, ownClass),
      sessions: Prisma.sql`
        SELECT id, status FROM sessions
        WHERE site_id IS NOT DISTINCT FROM ${site.id}::uuid AND game = ${game.id} AND preset = ${preset} AND unranked_reasons = '{}'`,
    };
  }

  async page(caller: Caller, board: Leaderboard, query: PageQueryDto): Promise<LeaderboardDto> {
    const after = placeOf(keyAfter(query, (key) => placeOf(key) !== undefined) ?? '');
    const rows = await this.standings.page({ ...board, parked: await this.parked(board) }, after, query.limit + 1);
    const view = viewOf(board);
    return pageOf(rows, query, keyOf, (row) => ({ ...view(row), ...externalIdFor(caller, row) }));
  }

  async around(playerId: string, board: Leaderboard, each: number): Promise<MyStandingDto> {
    const parked = await this.parked(board);
    const items = (await this.standings.around({ ...board, parked }, playerId, each)).map(viewOf(board));
    const entry = items.find((item) => item.playerId === playerId) ?? null;
    return { entry, items, tooManyUnfinished: parked.includes(playerId) };
  }

  private async parked({ metric, sessions }: Leaderboard): Promise<string[]> {
    return isMean(metric) ? this.standings.parkedAmong(sessions) : [];
  }
}

function viewOf(board: Leaderboard): (row: Row) => StandingDto {
  const { game, metric, entrants = [], showsErrors, showsNamesInClass } = board;
  const inClass = new Map(showsNamesInClass ? entrants.map((entrant) => [entrant.playerId, entrant]) : []);
  return ({ rank, playerId, name, sort, games, error }) => ({
    rank,
    playerId,
    name: inClass.get(playerId)?.name ?? name,
    namesake: inClass.get(playerId)?.namesake ?? undefined,
    value: lowFirst(game, metric, sort),
    games,
    standardError: showsErrors ? error : undefined,
  });
}

const keyOf = ({ sort, playerId }: Place): string => `${sort} ${playerId}`;

function placeOf(key: string): Place | undefined {
  const [sort, playerId] = key.split(' ');
  return Number.isFinite(Number(sort)) && isUUID(playerId) ? { sort: Number(sort), playerId: playerId! } : undefined;
}
