export type Person = { id: string; token: string };
export type Game = { path: string; joinCode: string; players: Person[] };

/** The ways to store something, for the files that fill a part of the school. */
export interface Recording extends Record<'get' | 'post' | 'put' | 'patch' | 'remove', Call> {
  signUp(name?: string): Promise<Person>;
  begin(players: Person[], setUp: object): Promise<Game>;
  play(players: Person[], setUp: object): Promise<Game>;
  resign(who: Person, game: Game): Promise<unknown>;
  inMinutes(minutes: number): string;
  /** Moves the clock on by this many minutes. */
  wait(minutes: number): void;
}
type Call = (who: { token?: string }, path: string, body?: object) => Promise<any>;

export const box = (preset: string, more = {}) => ({ game: 'shut-the-box', preset, ...more });
export const deal = (preset: string, more = {}) => ({ game: 'deal-or-no-deal', preset, ...more });
export const [ME, OPEN] = [{ kind: 'me' }, { kind: 'open' }];
export const bot = (strategy: string) => ({ kind: 'bot', strategy });
