import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { LRUCache } from 'lru-cache';
import { useAgent } from 'request-filtering-agent';
import { askedWaitMs } from './waits.js';

export const TIME_OUT_MS = 15_000;

export interface OutgoingRequest {
  url: string;
  headers: Record<string, string>;
  body: string;
}

/** The receiver's status, or why there is none. */
export interface Receipt {
  lastStatus: number | null;
  lastError: string | null;
  /** The wait that it asked for. */
  askedMs?: number;
}

/** Node looks up only two names at a time, so the requests to one host share a look-up, in case it hangs. */
const addresses = new LRUCache({ max: 1000, ttl: 1000, fetchMethod: (host: string) => lookup(host, { all: true }) });

const sharedLookup: LookupFunction = (host, { all }, done) =>
  void addresses.forceFetch(host).then(
    (found) => (all ? done(null, found) : done(null, found[0]!.address, found[0]!.family)),
    (error: Error) => done(error, []),
  );

/** Only a code is kept, since a message may quote the receiver. The agent's refusal has none. */
const causeOf = ({ code, message }: NodeJS.ErrnoException): string =>
  code ?? (/is not allowed/.test(message) ? 'private-address' : 'failed');

/** One POST, which follows no redirect and hangs up on hearing the status. */
export function post(
  { url, headers, body }: OutgoingRequest,
  allowPrivate: boolean,
  signal: AbortSignal,
): Promise<Receipt> {
  const agent = useAgent(url, { allowPrivateIPAddress: allowPrivate, allowMetaIPAddress: allowPrivate });
  const { request } = url.startsWith('https:') ? https : http;
  return new Promise((resolve) => {
    const call = request(url, { method: 'POST', headers, agent, lookup: sharedLookup, signal });
    const end = (lastStatus: number | null, lastError: string | null, askedMs?: number): void => {
      resolve({ lastStatus, lastError, askedMs });
      clearTimeout(timer);
      call.destroy();
    };
    const timer = setTimeout(() => end(null, 'timed-out'), TIME_OUT_MS);
    call.on('response', ({ statusCode, headers }) => end(statusCode!, null, askedWaitMs(headers)));
    call.on('error', (error) => end(null, causeOf(error)));
    call.end(body);
  });
}
