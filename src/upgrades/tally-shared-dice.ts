import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { nameSharedDice } from '../sessions/fairness.js';
import { readEvents, readSessions } from '../sessions/store/session-rows.js';
import type { UpgradeStep } from './upgrade-step.js';

const SESSIONS_AT_ONCE = 50;

/** Tallies each game with shared dice again from its events, so that its class's chart can count each roll once. */
@Injectable()
export class TallySharedDice implements UpgradeStep {
  readonly name = 'tally-shared-dice';
  readonly description = 'counting the rolls of games with shared dice';

  constructor(private readonly db: Database) {}

  count(): Promise<number> {
    return this.db.session.count({ where: { sharedSeed: true } });
  }

  async *run(): AsyncGenerator<number> {
    for (let last: string | undefined; ;) {
      const sessions = await readSessions(this.db, { sharedSeed: true, id: { lt: last } }, SESSIONS_AT_ONCE);
      if (!sessions.length) return;
      for (const { id, version, game, rules, state, seats, result, seed } of sessions) {
        const events = await readEvents(this.db, id, 0, version);
        const progress = { events, view: game.view(rules, state), result, sharedDice: nameSharedDice(seed) };
        const tallies = seats.map(({ seat }) => game.pooling.tally(rules, null, seat, progress));
        await this.db.session.updateMany({ where: { id, version }, data: { tallies } });
      }
      last = sessions.at(-1)!.id;
      yield sessions.length;
    }
  }
}
