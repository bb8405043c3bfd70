import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { PlayerCaller } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import { Streams, type Stream } from '../platform/http/streams.js';
import { invalidField } from '../platform/problem.js';
import { News } from './news.js';
import type { Session, SessionEvent } from './session.js';
import { SessionsService } from './sessions.service.js';
import { readEvents } from './store/session-rows.js';

const EVENTS_AT_ONCE = 200;

@Injectable()
export class SessionStreams {
  constructor(
    private readonly db: Database,
    private readonly sessions: SessionsService,
    private readonly streams: Streams,
    private readonly news: News,
  ) {}

  async start(caller: PlayerCaller, id: string, lastEventId: string | undefined, reply: FastifyReply): Promise<void> {
    const session = await this.sessions.read(caller, id);
    const sent = /^\d*$/.test(lastEventId ?? '') ? Number(lastEventId ?? 0) : NaN;
    if (session.result && sent >= session.version) return void reply.status(204).send();
    if (!(sent <= session.version)) {
      throw invalidField('Last-Event-ID', `Last-Event-ID must be the number of an event, from 0 to ${session.version}`);
    }
    void this.relay(this.streams.start(caller, reply), session, sent);
  }

  /** A stream keeps only its place. One that falls behind reads on from the database, at its reader's pace. */
  private async relay(stream: Stream, { id, version, result }: Session, sent: number): Promise<void> {
    let [latest, over] = [version, result !== null];
    let fresh: SessionEvent[] = [];
    let wake = (): void => {};
    const nextNews = (): Promise<void> => new Promise((resolve) => (wake = resolve));
    stream.ended.addEventListener('abort', () => wake());
    this.news.follow(
      id,
      (version, events = []) => {
        if (version === null) return stream.end();
        [latest, fresh] = [Math.max(latest, version), events];
        wake();
      },
      stream.ended,
    );

    // The first read is always made, since a move may have come before following began.
    for (let first = true; !stream.ended.aborted; first = false) {
      let events = fresh[0]?.number === sent + 1 ? fresh : [];
      // While the database is away, the poll that follows its return wakes the stream.
      if (!events.length && (first || sent < latest))
        events = await readEvents(this.db, id, sent, EVENTS_AT_ONCE).catch(() => []);
      for (const event of events) {
        await stream.send(event, event.number);
        sent = event.number;
        over ||= event.type === 'finished';
      }
      if (over && sent >= latest) stream.end();
      else if (!events.length && fresh[0]?.number !== sent + 1 && !stream.ended.aborted) await nextNews();
    }
  }
}
