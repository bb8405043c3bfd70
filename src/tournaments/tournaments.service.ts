import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { v7 as uuid } from 'uuid';
import { loadNewSetup } from '../catalogue/catalogue.js';
import { recordFeedItems } from '../changes/feed-items.js';
import { withClassLocked } from '../classes/locking.js';
import { checkMayStartGames } from '../classes/match-admissions.js';
import { findClassRole, requireClassAccess, requireTeacher } from '../classes/roles.js';
import { TOURNAMENT_PLAYERS } from '../domain/limits.js';
import { say } from '../domain/sentence.js';
import { countRounds, pairRound } from '../domain/tournaments/pairing.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { buildNewestFirstQuery, buildPage, getRowId, type PageQueryDto } from '../platform/http/lists.dto.js';
import { Streams } from '../platform/http/streams.js';
import { enforceLimit, invalidField, notFound, Problem } from '../platform/problem.js';
import { checkSeatCount } from '../sessions/seating/seats.js';
import { describeMatchItem } from './feed-items.js';
import { Referee } from './referee.js';
import { readTournament } from './stored-tournament.js';
import { TournamentStreams } from './tournament-streams.js';
import { toTournamentDto, toTournamentSummaryDto } from './tournament-view.js';
import type { NewTournamentDto, TournamentDto, TournamentListDto } from './tournaments.dto.js';

const MOST_TOURNAMENTS = 200;
const AS_TEACHER = { isTeacher: true };

@Injectable()
export class TournamentsService {
  constructor(
    private readonly db: Database,
    private readonly referee: Referee,
    private readonly streams: Streams,
    private readonly tournamentStreams: TournamentStreams,
  ) {}

  async create(caller: PlayerOrSite, classId: string, asked: NewTournamentDto): Promise<TournamentDto> {
    await requireTeacher(this.db, caller, classId);
    const { game, preset, rules } = await loadNewSetup(this.db, caller.siteId, asked);
    checkSeatCount(game, 2, 'game');
    const { title, format, moveSeconds } = asked;
    return withClassLocked(this.db, classId, [], async (tx, locked) => {
      checkMayStartGames(locked);
      enforceLimit(MOST_TOURNAMENTS, (await tx.tournament.count({ where: { classId } })) + 1, 'limit.tournaments');
      const entrants = drawLots(await listPlayers(tx, classId, asked.playerIds));
      const { id } = await tx.tournament.create({
        data: {
          ...{ id: uuid(), classId, title, format, game: game.id, preset, rules, moveSeconds, createdAt: new Date() },
          rounds: countRounds(format, entrants.length),
          entrants: { createMany: { data: entrants.map((playerId, place) => ({ playerId, place })) } },
        },
      });
      return toTournamentDto(await readTournament(tx, id), AS_TEACHER);
    });
  }

  async list(caller: PlayerOrSite, classId: string, query: PageQueryDto): Promise<TournamentListDto> {
    await requireClassAccess(this.db, caller, classId);
    const rows = await this.db.tournament.findMany(buildNewestFirstQuery({ classId }, query));
    return buildPage(rows, query, getRowId, toTournamentSummaryDto);
  }

  async read(caller: PlayerOrSite, id: string): Promise<TournamentDto> {
    const role = await this.requireAccess(caller, id);
    return toTournamentDto(await this.referee.read(id), role);
  }

  async follow(caller: PlayerOrSite, id: string, lastEventId: string | undefined, reply: FastifyReply): Promise<void> {
    const role = await this.requireAccess(caller, id);
    this.tournamentStreams.add(id, role, this.streams.start(caller, reply), lastEventId);
  }

  async startRound(caller: PlayerOrSite, id: string): Promise<TournamentDto> {
    await this.requireTeacher(caller, id);
    const started = await this.referee.change(id, async (tx, tournament) => {
      const { format, entrants, matches, finishedAt } = tournament;
      if (finishedAt) throw new Problem('tournament-finished', say('tournament.over'));
      checkMayStartGames(tournament.class);
      const undecided = matches.filter(({ finished }) => !finished).length;
      if (undecided) throw new Problem('round-unfinished', say('tournament.round-unfinished', { count: undecided }));
      const round = tournament.round + 1;
      const pairs = pairRound(format, entrants.length, round, matches);
      await tx.tournament.update({ where: { id }, data: { round } });
      await tx.match.createMany({
        data: pairs.map((pair, position) => ({ id: uuid(), tournamentId: id, round, position, entrants: pair })),
      });
    });
    return toTournamentDto(started, AS_TEACHER);
  }

  /** Awarding a match to the player who has already won it changes nothing, so the request is safe to repeat. */
  async award(caller: PlayerOrSite, id: string, matchId: string, winnerId: string): Promise<TournamentDto> {
    await this.requireTeacher(caller, id);
    const awarded = await this.referee.change(id, async (tx, tournament) => {
      const match = tournament.matches.find((each) => each.id === matchId) ?? notFound('match');
      const winner = match.entrants.find((place) => tournament.entrants[place]!.playerId === winnerId);
      if (winner === undefined) throw invalidField('winnerId', say('tournament.not-in-match'));
      if (match.finished && match.winner === winner) return;
      if (match.finished) throw new Problem('match-decided', say('tournament.match-decided'));
      await tx.match.update({ where: { id: matchId }, data: { finished: true, winner, decidedBy: 'award' } });
      await recordFeedItems(tx, [describeMatchItem(tournament, match)]);
    });
    await this.referee.callOffUnneededGames();
    return toTournamentDto(awarded, AS_TEACHER);
  }

  async delete(caller: PlayerOrSite, id: string): Promise<void> {
    await this.requireTeacher(caller, id);
    await this.db.tournament.deleteMany({ where: { id } });
    await this.referee.callOffUnneededGames();
  }

  private async requireAccess(caller: PlayerOrSite, id: string): Promise<{ isTeacher: boolean }> {
    const role = (await findClassRole(this.db, caller, { tournaments: { some: { id } } })) ?? notFound('tournament');
    return { isTeacher: role === 'teacher' };
  }

  private async requireTeacher(caller: PlayerOrSite, id: string): Promise<void> {
    if (!(await this.requireAccess(caller, id)).isTeacher) throw new Problem('forbidden', say('class.teacher-only'));
  }
}

async function listPlayers(tx: Transaction, classId: string, asked?: string[]): Promise<string[]> {
  const members = await tx.member.findMany({ where: { classId }, select: { playerId: true } });
  const memberIds = members.map(({ playerId }) => playerId);
  const stranger = asked?.find((id) => !memberIds.includes(id));
  if (stranger) throw invalidField('playerIds', say('match.unknown-player', { id: stranger }));
  const ids = [...new Set(asked ?? memberIds)];
  const [least, most] = TOURNAMENT_PLAYERS;
  if (ids.length < least || ids.length > most)
    throw invalidField('playerIds', say('tournament.player-count', { least, most, count: ids.length }));
  return ids;
}

/** Puts them in an order in which every arrangement is equally likely. */
function drawLots(ids: string[]): string[] {
  const drawn: string[] = [];
  for (const id of ids) drawn.splice(randomInt(drawn.length + 1), 0, id);
  return drawn;
}
