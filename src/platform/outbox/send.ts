import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { LRUCache } from 'lru-cache';
import { useAgent } from 'request-filtering-agent';
import { version } from '../package.js';
import { isPrivateAddress } from './addresses.js';
import { parseRetryAfterMs } from './waits.js';

export const TIME_OUT_MS = 15_000;

export interface OutgoingRequest {
  url: string;
  headers: Record<string, string>;
  /** Without one it is a GET. */
  body?: string;
}

export interface Limits {
  allowPrivate: boolean;
  signal?: AbortSignal;
  /** How much of the answer may be read. By default it hangs up on hearing the status. */
  mostBytes?: number;
}

export interface OutgoingResponse {
  status: number;
  headers: http.IncomingHttpHeaders;
  text: string;
}

/** Its message is only a code, because an error's own text might quote what the receiver sent. */
export class NoResponseError extends Error {}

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

/** The agent's refusal has no code. */
const findErrorCode = ({ code, message }: NodeJS.ErrnoException): string =>
  code ?? (/is not allowed/.test(message) ? 'private-address' : 'failed');

/** One request, which follows no redirect. All that leaves the server goes through here. */
export function sendRequest(
  { url, headers, body }: OutgoingRequest,
  { allowPrivate, signal, mostBytes }: Limits,
): Promise<OutgoingResponse> {
  if (!allowPrivate && isPrivateAddress(new URL(url).hostname))
    return Promise.reject(new NoResponseError('private-address'));
  const agent = useAgent(url, { allowPrivateIPAddress: allowPrivate, allowMetaIPAddress: allowPrivate });
  const { request } = url.startsWith('https:') ? https : http;
  const method = body === undefined ? 'GET' : 'POST';
  const call = request(url, {
    method,
    headers: { 'user-agent': `Oddsbox/${version}`, ...headers },
    agent,
    lookup: sharedLookup,
    signal,
  });
  let timer: NodeJS.Timeout;
  return new Promise<OutgoingResponse>((resolve, reject) => {
    const fail = (error: Error): void =>
      reject(
        new NoResponseError(
          (signal?.reason as Error | undefined)?.name === 'TimeoutError' ? 'timed-out' : findErrorCode(error),
        ),
      );
    timer = setTimeout(() => reject(new NoResponseError('timed-out')), TIME_OUT_MS);
    call.on('error', fail).on('response', (response) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      const end = (): void =>
        resolve({ status: response.statusCode!, headers: response.headers, text: Buffer.concat(chunks).toString() });
      response.on('error', fail);
      if (!mostBytes) return end();
      response.on('end', end).on('data', (chunk: Buffer) => {
        if ((bytes += chunk.length) > mostBytes) reject(new NoResponseError('too-large'));
        else chunks.push(chunk);
      });
    });
    call.end(body);
  }).finally(() => {
    clearTimeout(timer);
    call.destroy();
  });
}

export const awaitReceipt = (reply: Promise<OutgoingResponse>): Promise<Receipt> =>
  reply.then(
    ({ status, headers }) => ({ lastStatus: status, lastError: null, askedMs: parseRetryAfterMs(headers) }),
    (error: unknown) => {
      if (error instanceof NoResponseError) return { lastStatus: null, lastError: error.message };
      throw error;
    },
  );

export const isSuccess = (status: number | null): boolean => status !== null && status >= 200 && status < 300;
