import { Injectable } from '@nestjs/common';
import type { DailyChallenge } from '../generated/prisma/client.js';
import type { SitePreset } from '../leaderboards/leaderboards.service.js';
import { findLocalDay } from '../leaderboards/periods.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { generateSeed } from '../sessions/fairness.js';
import { findEndOfDay, findNextDate } from './days.js';

export const formatChallengeId = ({ site, game, preset }: SitePreset, date: string): string =>
  [site.id ?? 'public', game.id, preset, date].join('/');

export const isOver = ({ revealed, endsAt }: DailyChallenge, now = new Date()): boolean => revealed || endsAt <= now;

export interface Today {
  date: string;
  /** Null until its seed has been drawn. */
  challenge: DailyChallenge | null;
}

/** Says which day it is, and keeps each day's seed secret until nobody can play with it. */
@Injectable()
export class Challenges {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  find(preset: SitePreset, date: string): Promise<DailyChallenge | null> {
    return this.db.dailyChallenge.findUnique({ where: { id: formatChallengeId(preset, date) } });
  }

  /** The site's date, unless that day's challenge is over already, as when the site has moved its zone to the west. */
  async findToday(preset: SitePreset): Promise<Today> {
    const now = new Date();
    for (let date = findLocalDay(now, preset.site.timeZone).toISODate()!; ; date = findNextDate(date)) {
      const challenge = await this.find(preset, date);
      if (!challenge || !isOver(challenge, now)) return { date, challenge };
    }
  }

  /** Only today's seed is ever drawn, so that readers cannot fill the table. If two instances draw one, the first counts. */
  async findOrDraw(preset: SitePreset, { date, challenge }: Today): Promise<DailyChallenge> {
    if (challenge) return challenge;
    const { site, game } = preset;
    const id = formatChallengeId(preset, date);
    const drawn = { seed: generateSeed(), endsAt: findEndOfDay(date, site.timeZone) };
    await this.db.dailyChallenge.createMany({
      data: { id, siteId: site.id, game: game.id, preset: preset.preset, date, ...drawn },
      skipDuplicates: true,
    });
    return this.db.dailyChallenge.findUniqueOrThrow({ where: { id } });
  }

  /** The seed, if its day is over. That is stored first, so that an instance whose clock is behind takes no more moves. */
  async revealSeed(challenge: DailyChallenge): Promise<string | null> {
    if (challenge.revealed) return challenge.seed;
    if (!isOver(challenge) || !(await this.clock.isTrusted())) return null;
    await this.db.dailyChallenge.updateMany({ where: { id: challenge.id }, data: { revealed: true } });
    return challenge.seed;
  }
}
