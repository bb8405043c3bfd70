import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { say } from '../../domain/sentence.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { isOutage } from '../../platform/database/errors.js';
import { RECHECK_MS, Streams, type Stream } from '../../platform/http/streams.js';
import { invalidField } from '../../platform/problem.js';
import { SessionNotifier, type Follower } from './session-notifier.js';
import type { Session, SessionEvent } from '../session.js';
import { SessionAccess } from '../session-access.js';
import { readEvents } from '../store/session-rows.js';

const EVENTS_READ_AHEAD = 200;

@Injectable()
export class SessionStreams {
  constructor(
    private readonly db: Database,
    private readonly access: SessionAccess,
    private readonly streams: Streams,
    private readonly notifier: SessionNotifier,
  ) {}

  async start(caller: PlayerOrSite, id: string, lastEventId: string | undefined, reply: FastifyReply): Promise<void> {
    const session = await this.access.read(caller, id);
    const sent = /^\d*$/.test(lastEventId ?? '') ? Number(lastEventId ?? 0) : NaN;
    if (session.result && sent >= session.version) return void reply.status(204).send();
    if (!(sent <= session.version)) {
      throw invalidField('Last-Event-ID', say('session.no-event', { version: session.version }));
    }
    const stream = this.streams.start(caller, reply);
    const own = session.seats.find(({ playerId }) => playerId === caller.id);
    // A teacher may watch only while the assignment lasts.
    if (caller.kind === 'player' && !own)
      void stream.repeat(RECHECK_MS, () => this.access.requireReadAccess(caller, session));
    this.relayEvents(stream, session, sent, own?.seat).catch((err: unknown) => {
      reply.log.error({ err }, 'A stream failed');
      stream.end();
    });
  }

  /** A stream remembers only the last event that it sent. If it falls behind, it reads the rest from the database. */
  private async relayEvents(
    stream: Stream,
    { id, version, result }: Session,
    sent: number,
    ownSeat?: number,
  ): Promise<void> {
    let [latest, over] = [version, result !== null];
    let fresh: SessionEvent[] = [];
    let wake = (): void => {};
    const follower: Follower = (version, events = []) => {
      if (version === null) return stream.end();
      [latest, fresh] = [Math.max(latest, version), events];
      wake();
    };
    this.notifier.follow(id, follower, stream.ended);
    stream.ended.addEventListener('abort', () => wake());

    // The first read is always made, since a move may have come before following began.
    for (let first = true; !stream.ended.aborted; first = false) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      let events = fresh[0]?.number === sent + 1 ? fresh : [];
      if (!events.length && (first || sent < latest)) events = await this.readNextEvents(id, sent);
      for (const event of events) {
        await stream.send(event, event.number);
        sent = event.number;
        // End the stream when its own player leaves. A `left` from before it opened was an earlier holder of the seat.
        if (event.type === 'left' && event.number > version && Reflect.get(event, 'seat') === ownSeat)
          return stream.end();
        over ||= event.type === 'finished';
      }
      if (over && sent >= latest) stream.end();
      else if (!events.length) await woken;
    }
  }

  /** Returns no events during a database outage. The notifier's next successful poll wakes the stream again. */
  private readNextEvents(id: string, after: number): Promise<SessionEvent[]> {
    return readEvents(this.db, id, after, EVENTS_READ_AHEAD).catch((error: unknown) => {
      if (isOutage(error)) return [];
      throw error;
    });
  }
}
