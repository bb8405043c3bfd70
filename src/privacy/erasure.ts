import { Injectable } from '@nestjs/common';
import { ChangeLog } from '../changes/change-log.js';
import { belongingOf, deleteClassesTaughtAlone } from '../classes/belonging.js';
import { say } from '../domain/sentence.js';
import { anonymise } from '../domain/table.js';
import { Callers } from '../platform/access/callers.js';
import { CHORE_SIZE } from '../platform/chores.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { DEADLOCK, FOREIGN_KEY_VIOLATION, RESTRICT_VIOLATION, retrying } from '../platform/database/errors.js';
import { notFound, Problem } from '../platform/problem.js';
import { ChoiceBacklog } from '../sessions/history/choice-backlog.js';
import { advance, type Commit } from '../sessions/session.js';
import { CommitWriter } from '../sessions/store/commit-writer.js';
import { playedBy, readSessions } from '../sessions/store/session-rows.js';
import { SessionStore } from '../sessions/store/session.store.js';
import { SitesService } from '../sites/sites.service.js';

/** A seat taken meanwhile makes the delete fail, and the next try finds it. */
const LOST_RACES = [FOREIGN_KEY_VIOLATION, RESTRICT_VIOLATION, DEADLOCK];

/** All that erasure does by itself. Foreign keys take the rest, as docs/privacy.md lists for each table. */
@Injectable()
export class Erasure {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly writer: CommitWriter,
    private readonly backlog: ChoiceBacklog,
    private readonly sites: SitesService,
    private readonly callers: Callers,
    private readonly changes: ChangeLog,
  ) {}

  async eraseSelf(id: string): Promise<void> {
    if (await this.db.member.count({ where: belongingOf(id) }))
      throw new Problem('forbidden', say('player.class-erases'));
    if (await this.db.player.count({ where: { id, site: { playersMayErase: false } } }))
      throw new Problem('forbidden', say('player.site-erases'));
    await this.erasePlayer(id);
  }

  async erasePlayer(id: string): Promise<void> {
    if (!(await this.erasePlayerIfThere(id))) notFound('player');
  }

  async erasePlayerIfThere(playerId: string): Promise<boolean> {
    // Leaving may end a game, which needs the cost of the other seats' choices.
    await this.backlog.catchUp({ ...playedBy(playerId), status: { not: 'finished' } });
    const { ids, commits, count } = await retrying(LOST_RACES, () =>
      this.db.$transaction(async (tx) => {
        const ids = await lockSessions(tx, playerId);
        const commits = await this.leaveSessions(tx, playerId);
        await deleteClassesTaughtAlone(tx, playerId);
        const erased = await tx.$queryRaw<{ siteId: string | null; id: string; externalId: string | null }[]>`
          DELETE FROM players WHERE id = ${playerId}::uuid RETURNING site_id AS "siteId", id, external_id AS "externalId"`;
        await this.changes.record(
          tx,
          erased.map(({ siteId, ...data }) => ({ siteId, type: 'player.erased', data })),
        );
        return { ids, commits, count: erased.length };
      }),
    );
    const versions = new Map(commits.map(({ session }) => [session.id, session.version]));
    for (const { id } of ids) this.store.changedElsewhere(id, versions.get(id) ?? null);
    this.callers.forget(playerId);
    return count > 0;
  }

  /** Everyone is shut out first. The rest goes in small steps, so that no other site's move waits for it. */
  async eraseSite(id: string): Promise<void> {
    await this.sites.rotateKey(id);
    await this.db.token.deleteMany({ where: { player: { siteId: id } } });
    this.callers.forget(id);
    const some = { where: { siteId: id }, limit: CHORE_SIZE };
    await retrying(LOST_RACES, async () => {
      while ((await this.db.session.deleteMany(some)).count);
      while ((await this.db.player.deleteMany(some)).count);
      while ((await this.db.class.deleteMany(some)).count);
      while ((await this.db.change.deleteMany(some)).count);
      await this.db.site.deleteMany({ where: { id } });
    });
  }

  /** A player's own sessions are deleted. Shared ones keep a nameless seat, which resigns. */
  private async leaveSessions(tx: Transaction, playerId: string): Promise<Commit[]> {
    await tx.$executeRaw`
      DELETE FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE player_id = ${playerId}::uuid)
      AND NOT EXISTS (SELECT FROM seats WHERE session_id = sessions.id AND player_id <> ${playerId}::uuid)`;
    const shared = await readSessions(tx, playedBy(playerId));
    const commits = shared.map((session) => advance(session, anonymise(session, playerId)));
    await this.writer.writeIn(tx, commits);
    return commits;
  }
}

const lockSessions = (tx: Transaction, playerId: string): Promise<{ id: string }[]> => tx.$queryRaw`
  SELECT id FROM sessions WHERE id IN (SELECT session_id FROM seats WHERE player_id = ${playerId}::uuid)
  ORDER BY id FOR UPDATE`;
