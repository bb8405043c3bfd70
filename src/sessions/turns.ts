/** Lets pieces of work with the same key run one after another, on this instance. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const done = Promise.resolve(this.last.get(key)).then(work);
    const turn: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.last.get(key) === turn && this.last.delete(key));
    this.last.set(key, turn);
    return done;
  }
}
