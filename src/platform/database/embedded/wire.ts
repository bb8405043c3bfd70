import { Duplex } from 'node:stream';
import type { Engine } from './engine.js';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for the socket between `pg` and PGlite, so that one driver serves both kinds of database. */
export class Wire extends Duplex {
  private engine!: Engine;
  private answered: Promise<unknown> = Promise.resolve();

  constructor(private readonly ensureEngine: () => Promise<Engine>) {
    super();
  }

  setNoDelay(): void {}
  ref(): void {}

  connect(): void {
    this.ensureEngine()
      .then((engine) => (this.engine = engine).ask('reset'))
      .then(
        () => this.destroyed || this.emit('connect'),
        (error: Error) => this.destroy(error),
      );
  }

  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const messages = Buffer.concat(chunks.map(({ chunk }) => chunk));
    // A small Buffer is a view of a larger pool, all of which would be copied to the thread.
    if (messages[0] !== TERMINATE)
      this.answered = this.engine.ask(new Uint8Array(messages)).then(
        (answer) => this.push(answer),
        (error: Error) => this.destroy(error),
      );
    done();
  }

  override _final(done: () => void): void {
    void this.answered.then(() => {
      this.push(null);
      done();
    });
  }
}
