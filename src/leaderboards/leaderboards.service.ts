import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { filterByGame, requireGame } from '../catalogue/catalogue.js';
import { findCustomPresets, getSiteId } from '../catalogue/custom-presets/find-presets.js';
import { readRegister } from '../classes/register.js';
import { requireClassAccess, seesNamesInClass } from '../classes/roles.js';
import type { Game, Metric } from '../domain/game.js';
import { GAMES_FOR_A_MEAN, isMean } from '../domain/metrics.js';
import { joinWithOr, say } from '../domain/sentence.js';
import { pickExternalId, type Caller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { decodeCursor, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import { invalidField, refuseUnknownId, notFound, Problem } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { requireSite, type ZonedSite } from '../sites/site-rows.js';
import { formatBoardName, negateIfHighIsGood } from './boards.js';
import type { Leaderboard } from './leaderboard.js';
import type {
  BoardProgressDto,
  BoardQueryDto,
  LeaderboardDto,
  MyStandingDto,
  StandingDto,
} from './leaderboards.dto.js';
import { findLocalDay, parseDay, formatPeriodName } from './periods.js';
import { StandingsStore, type BoardPosition, type FilteredBoard, type RankedRow } from './standings.store.js';

export interface SitePreset {
  site: ZonedSite;
  game: Game;
  preset: string;
  retired?: boolean;
}

export function checkMetric(game: Game, metric: Metric): void {
  if (!game.metrics.includes(metric))
    throw invalidField(
      'metric',
      say('leaderboard.no-metric', { game: game.name, known: joinWithOr(game.metrics), metric }),
    );
}

@Injectable()
export class LeaderboardsService {
  constructor(
    private readonly db: Database,
    private readonly standings: StandingsStore,
    private readonly settings: Settings,
  ) {}

  /** A preset's board on the caller's own site, or on the site that the query names. */
  async find(
    caller: Caller,
    gameId: string,
    preset: string,
    query: BoardQueryDto & { site?: string },
  ): Promise<Leaderboard> {
    const { metric, period, date, classId } = query;
    if (query.site && classId) throw invalidField('classId', say('leaderboard.public-class'));
    const { game, site } = await this.requirePreset(caller, gameId, preset, query.site);
    checkMetric(game, metric);
    const playerOrSite = 'siteId' in caller ? caller : undefined;
    if (classId && caller.kind === 'anonymous') throw new Problem('unauthenticated', say('leaderboard.needs-token'));
    const ownClass = classId
      ? await requireClassAccess(this.db, playerOrSite ?? notFound('class'), classId)
      : undefined;

    const day = date ? parseDay(date) : findLocalDay(new Date(), site.timeZone);
    const boardName = formatBoardName(site, game, preset, metric, formatPeriodName(period, day));
    return {
      game,
      metric,
      source: { kind: 'preset', siteId: site.id, preset, boardName },
      entrants: classId ? await readRegister(this.db, classId) : undefined,
      showsNamesInClass: !!playerOrSite && !!ownClass && seesNamesInClass(playerOrSite, ownClass),
    };
  }

  /** Finds a preset, even a retired one, on the caller's own site or else on one whose boards are public. */
  async requirePreset(caller: Caller, gameId: string, preset: string, publicSiteId?: string): Promise<SitePreset> {
    const game = requireGame(gameId);
    const site = publicSiteId
      ? await this.requirePublicSite(publicSiteId)
      : await requireSite(getSiteId(caller), this.db, this.settings);
    const presets = [...game.presets, ...filterByGame(await findCustomPresets(this.db, site.id, [preset]), game.id)];
    const found = presets.find(({ id }) => id === preset) ?? refuseUnknownId('preset', presets);
    return { site, game, preset, retired: 'retired' in found && found.retired };
  }

  async readPage(caller: Caller, board: Leaderboard, query: PageQueryDto): Promise<LeaderboardDto> {
    const after = parsePosition(decodeCursor(query, (key) => parsePosition(key) !== undefined) ?? '');
    const rows = await this.standings.readPage(await filterBoard(this.standings, board), after, query.limit + 1);
    const view = createStandingMapper(board);
    return buildPage(rows, query, formatPosition, (row) => ({ ...view(row), ...pickExternalId(caller, row) }));
  }

  async readStanding(playerId: string, board: Leaderboard, each: number): Promise<MyStandingDto> {
    const filtered = await filterBoard(this.standings, board);
    const items = (await this.standings.readNeighbours(filtered, playerId, each)).map(createStandingMapper(board));
    const entry = items.find((item) => item.playerId === playerId) ?? null;
    const progress = !entry && isMean(board.metric) ? await this.readBoardProgress(playerId, board) : undefined;
    return { entry, items, tooManyUnfinished: filtered.excludedIds.includes(playerId), progress };
  }

  /** The answer does not say whether the site exists. */
  private async requirePublicSite(id: string): Promise<ZonedSite> {
    const select = { id: true, timeZone: true };
    return (await this.db.site.findUnique({ where: { id, publicBoards: true }, select })) ?? notFound('public-board');
  }

  private async readBoardProgress(playerId: string, board: Leaderboard): Promise<BoardProgressDto | undefined> {
    if (board.source.kind === 'daily') return undefined;
    const needed = board.source.kind === 'assignment' ? board.source.gamesForAMean : GAMES_FOR_A_MEAN;
    const games = await this.standings.countGames(board, playerId);
    return games < needed ? { games, needed } : undefined;
  }
}

/** A player with many unfinished games could be abandoning the bad ones, so they are left off any board of means. */
async function filterBoard(standings: StandingsStore, board: Leaderboard): Promise<FilteredBoard> {
  const { game, metric, source } = board;
  if (source.kind === 'daily' || !isMean(metric)) return { ...board, excludedIds: [] };
  return { ...board, excludedIds: await standings.findPlayersWithTooManyUnfinished(game, source) };
}

function createStandingMapper(board: Leaderboard): (row: RankedRow) => StandingDto {
  const { game, metric, entrants = [], showsErrors, showsNamesInClass } = board;
  const inClass = new Map(showsNamesInClass ? entrants.map((entrant) => [entrant.playerId, entrant]) : []);
  return ({ rank, playerId, name, sort, games, error }) => ({
    rank,
    playerId,
    name: inClass.get(playerId)?.name ?? name,
    namesake: inClass.get(playerId)?.namesake ?? undefined,
    value: negateIfHighIsGood(game, metric, sort),
    games,
    standardError: showsErrors ? error : undefined,
  });
}

const formatPosition = ({ sort, playerId }: BoardPosition): string => `${sort} ${playerId}`;

function parsePosition(key: string): BoardPosition | undefined {
  const [sort, playerId] = key.split(' ');
  return Number.isFinite(Number(sort)) && isUUID(playerId) ? { sort: Number(sort), playerId: playerId! } : undefined;
}
