import { batch, signal } from '@preact/signals';
import { api, readAllPages, must, OddsboxError, type Schemas } from '../common/api.js';
import { t } from '../common/messages.js';
import { readSession } from '../common/reads.js';
import { tellHostOfEvents } from './host.js';
import { leave } from './leave.js';
import type { NextGame } from './next-game.js';

type Session = Schemas['Session'];

/** One game as this page knows it. Answers and stream messages may cross, so only what is newer is taken. */
export class Table {
  readonly session = signal<Session | undefined>(undefined);
  readonly events = signal<Schemas['Event'][]>([]);
  private beginning: Promise<Session> | undefined;

  static async resume(session: Session): Promise<Table> {
    const table = new Table();
    await table.applyUpdate(session, [], true);
    return table;
  }

  /** The session, which is begun if need be. Two seats may ask at once. */
  async begin({ request }: NextGame): Promise<Session> {
    if (!this.session.value) {
      this.beginning ??= must(api.POST('/v1/sessions', { body: request })).finally(() => (this.beginning = undefined));
      const session = await this.beginning;
      await this.applyUpdate(session, [{ number: 1, type: 'created', at: session.createdAt }]);
    }
    return this.session.value!;
  }

  async move(next: NextGame, body: Schemas['Move']): Promise<void> {
    const { id, version, seats } = await this.begin(next);
    // Where one seat alone can move, a tab that has fallen behind must not answer an offer that it never showed.
    const header = seats.length === 1 ? { 'If-Match': `"${version}"` } : {};
    try {
      const { session, events } = await must(
        api.POST('/v1/sessions/{id}/moves', { params: { path: { id }, header }, body }),
      );
      await this.applyUpdate(session, events);
    } catch (error) {
      if (!(error instanceof OddsboxError) || ![409, 412].includes(error.status)) throw error;
      await this.applyUpdate(await this.read(), []);
      if (error.status === 412) error.message = t('play.moved-on');
      throw error;
    }
  }

  isWaiting(): boolean {
    return this.session.value?.status === 'waiting';
  }

  async leave(playerId: string): Promise<void> {
    if (this.session.value) await leave(this.session.value, playerId);
  }

  /** Keeps up with other players' moves until the game ends or the signal does. */
  async follow(signal: AbortSignal): Promise<void> {
    await this.listen(signal).catch(async (error: unknown) => {
      // Only an ordinary request tells the page that its token has ended.
      await this.read();
      throw error;
    });
  }

  private async listen(signal: AbortSignal): Promise<void> {
    const heard: Schemas['Event'][] = [];
    let newest = this.session.value!;
    for await (const event of api.followSession(newest.id, { after: newest.version, signal })) {
      heard.push(event);
      if (event.number > Math.max(newest.version, this.session.value!.version)) newest = await this.read();
      // A move can cause several events. It is shown once the last of them has come.
      if (event.number === newest.version) await this.applyUpdate(newest, heard.splice(0));
    }
  }

  private read(): Promise<Session> {
    return readSession(this.session.value!.id);
  }

  private async applyUpdate(session: Session, latest: Schemas['Event'][], quietly = false): Promise<void> {
    const { id, version } = session;
    const known = this.events.value;
    let events = [...known, ...latest.filter(({ number }) => number > known.length)];
    if (events.length < version) events = (await readEvents(id)).slice(0, version);
    const had = this.events.value.length;
    if (version <= had) return;
    batch(() => {
      this.session.value = session;
      this.events.value = events;
    });
    if (!quietly && version > 1) tellHostOfEvents(session, events.slice(had));
  }
}

const readEvents = (id: string): Promise<Schemas['Event'][]> =>
  readAllPages((query) => must(api.GET('/v1/sessions/{id}/events', { params: { path: { id }, query } })));
