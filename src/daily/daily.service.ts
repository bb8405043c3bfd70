import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { Leaderboard } from '../leaderboards/leaderboard.js';
import { LeaderboardsService, type SitePreset } from '../leaderboards/leaderboards.service.js';
import type { Caller, PlayerCaller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { invalidField } from '../platform/problem.js';
import { hashSeed } from '../sessions/fairness.js';
import { Challenges, formatChallengeId } from './challenges.js';
import type { DailyBoardQueryDto, DailyDto, DailyQueryDto, MyDailyDto } from './daily.dto.js';
import { countStreak } from './daily.store.js';
import { formatDailyBoardName } from './tries.js';

/** The game and the preset, as a route's path names them. */
export interface DailyPath {
  game: string;
  preset: string;
}

@Injectable()
export class DailyService {
  constructor(
    private readonly db: Database,
    private readonly challenges: Challenges,
    private readonly leaderboards: LeaderboardsService,
  ) {}

  async read(caller: Caller, path: DailyPath, query: DailyQueryDto): Promise<DailyDto> {
    const preset = await this.requirePreset(caller, path, query.site);
    const today = await this.challenges.findToday(preset);
    const date = query.date ?? today.date;
    const challenge = await (date === today.date && !preset.retired
      ? this.challenges.findOrDraw(preset, today)
      : this.challenges.find(preset, date));
    if (!challenge) return { date, commitment: null, seed: null, players: 0 };
    return {
      date,
      commitment: hashSeed(challenge.seed),
      seed: await this.challenges.revealSeed(challenge),
      players: await this.db.dailyTry.count({ where: { challengeId: challenge.id } }),
    };
  }

  async readOwn(caller: PlayerCaller, path: DailyPath): Promise<MyDailyDto> {
    const preset = await this.requirePreset(caller, path);
    const { date } = await this.challenges.findToday(preset);
    const where = { challengeId: formatChallengeId(preset, date), playerId: caller.id };
    const own = await this.db.dailyTry.findFirst({ where });
    return { date, sessionId: own?.sessionId ?? null, streak: await countStreak(this.db, caller.id, preset, date) };
  }

  /** It has the readers and the names of the preset's own leaderboard, and the day's tries as its games. */
  async findBoard(caller: Caller, path: DailyPath, query: DailyBoardQueryDto & DailyQueryDto): Promise<Leaderboard> {
    const usual = await this.leaderboards.find(caller, path.game, path.preset, { ...query, period: 'day' });
    const preset = await this.requirePreset(caller, path, query.site);
    const challengeId = formatChallengeId(preset, query.date ?? (await this.challenges.findToday(preset)).date);
    return { ...usual, source: { kind: 'daily', boardName: formatDailyBoardName(challengeId, query.metric) } };
  }

  private async requirePreset(caller: Caller, path: DailyPath, publicSiteId?: string): Promise<SitePreset> {
    const found = await this.leaderboards.requirePreset(caller, path.game, path.preset, publicSiteId);
    if (!found.game.hasDice) throw invalidField('game', say('contest.no-dice', { game: found.game.name }));
    return found;
  }
}
