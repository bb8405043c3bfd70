import createFetchClient, { type Client } from 'openapi-fetch';
import type { components, paths } from './generated/api.js';
import type { RetryOptions } from './retries.js';
import { sendWithRetries } from './requests.js';
import { follow, type Following } from './streams.js';

export { must, OddsboxError, type Problem } from './errors.js';
export type { Following, paths };

/** Every shape in the OpenAPI document, such as `Schemas['Session']`. */
export type Schemas = components['schemas'];

export interface Options extends RetryOptions {
  /** Where Oddsbox is, such as `http://127.0.0.1:3000`. */
  baseUrl: string;
  /** A player's token, a site's key or the admin token. A function is asked at each request. */
  token?: string | (() => string | undefined);
}

export interface Oddsbox extends Client<paths> {
  followSession(id: string, options?: Following): AsyncGenerator<Schemas['Event']>;
  followAssignment(id: string, options?: Following): AsyncGenerator<Schemas['Snapshot']>;
  /** The same stream, for a member of the class. */
  followLesson(id: string, options?: Following): AsyncGenerator<Schemas['MemberSnapshot']>;
  followTournament(id: string, options?: Following): AsyncGenerator<Schemas['Tournament']>;
}

export function createClient({
  baseUrl,
  token,
  tries = 8,
  timeoutMs = 15_000,
  onConnection = () => {},
}: Options): Oddsbox {
  const retryOptions = { tries, timeoutMs, onConnection };
  const root = baseUrl.replace(/\/$/, '');
  function getCredentials(): Record<string, string> {
    const now = typeof token === 'function' ? token() : token;
    return now ? { authorization: `Bearer ${now}` } : {};
  }
  function send(request: Request): Promise<Response> {
    const { authorization } = getCredentials();
    if (authorization && !request.headers.has('authorization')) request.headers.set('authorization', authorization);
    return sendWithRetries(request, retryOptions);
  }
  const buildStreamUrl = (list: string, id: string): string => `${root}/v1/${list}/${encodeURIComponent(id)}/stream`;

  return {
    ...createFetchClient<paths>({ baseUrl: root, fetch: send }),
    followSession: (id, options = {}) => follow(buildStreamUrl('sessions', id), getCredentials, options, retryOptions),
    followAssignment: (id, options = {}) =>
      follow(buildStreamUrl('assignments', id), getCredentials, options, retryOptions),
    followTournament: (id, options = {}) =>
      follow(buildStreamUrl('tournaments', id), getCredentials, options, retryOptions),
    followLesson: (id, options = {}) =>
      follow(buildStreamUrl('assignments', id), getCredentials, options, retryOptions),
  };
}
