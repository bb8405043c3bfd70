import { Injectable } from '@nestjs/common';
import type { Seat } from '../domain/table.js';
import { Batches } from '../platform/jobs/batches.js';
import { Job } from '../platform/jobs/job.js';
import { HOUR_MS } from '../platform/time.js';
import { Database } from '../platform/database/database.js';
import {
  createKeyReusedProblem,
  fingerprintRequest,
  KEY_LIFE_MS,
  parseIdempotencyKey,
} from '../platform/idempotency/keys.js';
import { Problem } from '../platform/problem.js';
import { Histories } from './history/histories.js';
import { findMoveDeadline, type Commit, type IdempotentRequest } from './session.js';
import { readEvents } from './store/session-rows.js';
import { IdempotencyKeyUsedError, SessionStore } from './store/session.store.js';

export type PlayResult = Pick<Commit, 'session' | 'events'> & { replayed?: boolean };

export function toIdempotentRequest(
  playerId: string,
  header: string | undefined,
  ...request: unknown[]
): IdempotentRequest | undefined {
  if (header === undefined) return undefined;
  return { playerId, key: parseIdempotencyKey(header), fingerprint: fingerprintRequest(request) };
}

/** The idempotency records of a game's steps. They hold no response, which is made again from the session's events. */
@Injectable()
export class MoveRecords {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly histories: Histories,
    private readonly batches: Batches,
  ) {}

  @Job({ pauseMs: HOUR_MS, needsTrustedClock: true })
  deleteOldKeys(now: Date): Promise<void> {
    return this.batches.deleteOlderThan(now, KEY_LIFE_MS, (createdAt, limit) =>
      this.db.reply.deleteMany({ where: { createdAt }, limit }),
    );
  }

  /**
   * Runs a request, or returns the first response if its Idempotency-Key has been used. A repeated request is always
   * refused, changes nothing or fails to commit, so the key is looked up only then, which saves every first request a query.
   */
  async runOnce(request: IdempotentRequest | undefined, work: () => Promise<PlayResult>): Promise<PlayResult> {
    try {
      const result = await work();
      return (request && !result.events.length && (await this.rebuildResponse(request))) || result;
    } catch (error) {
      const first =
        request &&
        (error instanceof Problem || error instanceof IdempotencyKeyUsedError) &&
        (await this.rebuildResponse(request));
      if (first) return first;
      throw error;
    }
  }

  private async rebuildResponse({ playerId, key, fingerprint }: IdempotentRequest): Promise<PlayResult | undefined> {
    const record = await this.db.reply.findUnique({ where: { playerId_key: { playerId, key } } });
    if (!record && !(await this.db.idempotencyRecord.count({ where: { playerId, key } }))) return undefined;
    if (record?.fingerprint !== fingerprint) throw createKeyReusedProblem();
    const now = await this.store.read(record.sessionId);
    const events = await readEvents(this.db, now.id, record.was, record.version - record.was);
    const seats = (record.seats as Pick<Seat, 'kind' | 'outcome'>[]).map((then, seat) => ({
      ...now.seats[seat]!,
      ...then,
      ...(then.kind === 'open' && { name: null, playerId: null }),
    }));
    const unfinished = events.at(-1)!.type !== 'finished' && { result: null, finishedAt: null };
    const session = { ...now, ...unfinished, seats, version: record.version, updatedAt: record.createdAt };
    session.moveDeadline = findMoveDeadline(session, session.moveSeconds, session.updatedAt);
    // The record holds no game state. If the game has moved on since, replay its events to get the state as it was.
    if (unfinished && now.version > record.version) session.state = await this.histories.replayState(playerId, session);
    return { session, events, replayed: true };
  }
}
