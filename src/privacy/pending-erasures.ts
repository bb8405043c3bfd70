import { Injectable } from '@nestjs/common';
import type { PendingErasure } from '../generated/prisma/client.js';
import { BATCH_SIZE, processEach } from '../platform/jobs/batches.js';
import { Job } from '../platform/jobs/job.js';
import { Database } from '../platform/database/database.js';
import { isMissingRowError } from '../platform/database/errors.js';
import { log } from '../platform/logger.js';

const HEARTBEAT_MS = 1000;
const CHECK_MS = 5000;

type Subject = 'player' | 'site';

/** Erases a player or a site by id. It must be able to carry on from any point at which an earlier call stopped. */
type Eraser = (id: string) => Promise<void>;

/**
 * Sees that every erasure is finished. Each is written down first, and the instance that works on it counts up its
 * heartbeats. If the count stands still, any instance takes the work over. A count is used, and not a time, so that
 * a wrong clock cannot delay an erasure.
 */
@Injectable()
export class PendingErasures {
  private readonly erasers = new Map<Subject, Eraser>();
  private readonly running = new Map<string, Promise<void>>();
  private lastHeartbeats = new Map<string, number>();
  private takingOver: Promise<void> | undefined;

  constructor(private readonly db: Database) {}

  setEraser(subject: Subject, eraser: Eraser): void {
    this.erasers.set(subject, eraser);
  }

  /** Resolves when the erasure is complete, or with false if there is no such player or site. */
  async erase(subject: Subject, id: string): Promise<boolean> {
    const data = subject === 'player' ? { id, playerId: id } : { id, siteId: id };
    const exists = await (subject === 'player'
      ? this.db.player.count({ where: { id } })
      : this.db.site.count({ where: { id } }));
    if (!exists) return false;
    try {
      await this.db.pendingErasure.createMany({ data, skipDuplicates: true });
    } catch (error) {
      if (isMissingRowError(error)) return false;
      throw error;
    }
    await this.runEraser(subject, id);
    return true;
  }

  /** A second request for the same erasure waits for the first. */
  private runEraser(subject: Subject, id: string): Promise<void> {
    const begun = this.running.get(id);
    if (begun) return begun;
    // A missed heartbeat does no harm: at worst, another instance joins in.
    const heartbeat = setInterval(() => void this.countHeartbeat({ id }).catch(() => {}), HEARTBEAT_MS).unref();
    const erasing = this.erasers.get(subject)!(id).finally(() => {
      clearInterval(heartbeat);
      this.running.delete(id);
    });
    this.running.set(id, erasing);
    return erasing;
  }

  private async countHeartbeat(where: { id: string; heartbeats?: number }): Promise<boolean> {
    const { count } = await this.db.pendingErasure.updateMany({ where, data: { heartbeats: { increment: 1 } } });
    return count > 0;
  }

  @Job({ pauseMs: CHECK_MS })
  async resumeAbandoned(): Promise<void> {
    const pending = await this.db.pendingErasure.findMany({ orderBy: { id: 'asc' }, take: BATCH_SIZE });
    const abandoned = pending.filter(({ id, heartbeats }) => this.lastHeartbeats.get(id) === heartbeats);
    this.lastHeartbeats = new Map(pending.map(({ id, heartbeats }) => [id, heartbeats]));
    // Not awaited, because stopping the server waits for each job, and a large erasure can take minutes.
    this.takingOver ??= processEach(abandoned, (erasure) => this.takeOver(erasure))
      .catch((err: unknown) => log.warn({ err }, 'Could not finish an erasure that was cut short'))
      .finally(() => (this.takingOver = undefined));
  }

  private async takeOver({ id, playerId, heartbeats }: PendingErasure): Promise<void> {
    // Of the instances that saw the same count, only one can raise it.
    if (this.running.has(id) || !(await this.countHeartbeat({ id, heartbeats }))) return;
    await this.runEraser(playerId ? 'player' : 'site', id);
    log.info('Finished an erasure that was cut short');
  }
}
