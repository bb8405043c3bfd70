import { Injectable } from '@nestjs/common';
import { recordFeedItems } from '../changes/feed-items.js';
import { whereBelonging } from '../classes/belonging.js';
import { deleteSoleTeacherClasses } from '../classes/deletion.js';
import { sum } from '../domain/numbers.js';
import { say } from '../domain/sentence.js';
import { anonymise } from '../domain/table.js';
import { Callers } from '../platform/access/callers.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { Upkeep } from '../platform/database/embedded/upkeep.js';
import { retryOnSqlState } from '../platform/database/errors.js';
import { lockRows } from '../platform/database/row-locks.store.js';
import { notFound, Problem } from '../platform/problem.js';
import { buildCommit, type Commit } from '../sessions/session.js';
import { CommitWriter } from '../sessions/store/commit-writer.js';
import { EVENTS_AT_ONCE, readSessions, SESSIONS_AT_ONCE } from '../sessions/store/session-rows.js';
import { SessionStore } from '../sessions/store/session.store.js';
import { PendingErasures } from './pending-erasures.js';
import { deleteUnsharedSessions, limitIdleTime, listSomeFinishedSessions } from './sessions.store.js';
import { deleteLongLists, LOST_RACES, takeOneStep } from './steps.js';

/** All that erasing a player does by itself. Foreign keys take the rest, as docs/technicians/privacy.md lists for each table. */
@Injectable()
export class Erasure {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly writer: CommitWriter,
    private readonly callers: Callers,
    private readonly upkeep: Upkeep,
    private readonly pending: PendingErasures,
  ) {
    pending.setEraser('player', (id) => this.deletePlayer(id));
  }

  async eraseSelf(id: string): Promise<void> {
    if (await this.db.member.count({ where: whereBelonging(id) }))
      throw new Problem('forbidden', say('player.class-erases'));
    if (await this.db.player.count({ where: { id, site: { playersMayErase: false } } }))
      throw new Problem('forbidden', say('player.site-erases'));
    await this.erasePlayer(id);
  }

  async erasePlayer(id: string): Promise<void> {
    if (!(await this.erasePlayerIfExists(id))) notFound('player');
  }

  erasePlayerIfExists(id: string): Promise<boolean> {
    return this.pending.erase('player', id);
  }

  private async deletePlayer(playerId: string): Promise<void> {
    await this.eraseOldGames(playerId);
    const { ids, commits } = await retryOnSqlState(LOST_RACES, () =>
      this.db.$transaction(async (tx) => {
        const seats = await tx.seat.findMany({ where: { playerId }, select: { sessionId: true } });
        const ids = await this.lockSessions(
          tx,
          seats.map(({ sessionId }) => sessionId),
        );
        const commits = await this.leaveSessions(tx, playerId, ids);
        await deleteSoleTeacherClasses(tx, playerId);
        const player = { where: { id: playerId } };
        const erased = await tx.player.findMany({ ...player, select: { siteId: true, id: true, externalId: true } });
        await tx.player.deleteMany(player);
        await recordFeedItems(
          tx,
          erased.map(({ siteId, ...data }) => ({ siteId, type: 'player.erased', data })),
        );
        return { ids, commits };
      }),
    );
    const versions = new Map(commits.map(({ session }) => [session.id, session.version]));
    for (const id of ids) this.store.reportOutsideChange(id, versions.get(id) ?? null);
    this.callers.forgetTokens(playerId);
  }

  /** One transaction for years of play would hold up every move, so all but a little of it goes first, in steps. */
  private async eraseOldGames(playerId: string): Promise<void> {
    const some = await listSomeFinishedSessions(this.db, playerId);
    if (some.length <= SESSIONS_AT_ONCE && sum(some.map(({ version }) => version)) <= EVENTS_AT_ONCE) return;
    const step = async (tx: Transaction): Promise<number> => {
      const ids = await this.lockSessions(tx, takeOneStep(await listSomeFinishedSessions(tx, playerId)));
      await this.leaveSessions(tx, playerId, ids);
      return ids.length;
    };
    while (await retryOnSqlState(LOST_RACES, () => this.db.$transaction(step))) await this.upkeep.tidyDatabase();
    await retryOnSqlState(LOST_RACES, () => deleteLongLists(this.db, { id: playerId }));
  }

  /** A player's own sessions are deleted. Shared ones keep a nameless seat, which resigns. */
  private async leaveSessions(tx: Transaction, playerId: string, ids: string[]): Promise<Commit[]> {
    await deleteUnsharedSessions(tx, ids, playerId);
    const shared = await readSessions(tx, { id: { in: ids } });
    const commits = shared.map((session) => buildCommit(session, anonymise(session, playerId)));
    await this.writer.write(commits, tx);
    return commits;
  }

  private async lockSessions(tx: Transaction, ids: string[]): Promise<string[]> {
    // If this instance froze now, its locks would hold up the moves that every other instance writes beside these.
    if (this.db.postgres.kind !== 'embedded') await limitIdleTime(tx);
    return lockRows(tx, 'sessions', ids, 'exclusive');
  }
}
