import { Injectable } from '@nestjs/common';
import { createLocalJWKSet, errors, type JSONWebKeySet, type JWTVerifyGetKey } from 'jose';
import { LRUCache } from 'lru-cache';
import type { LtiPlatform } from '../generated/prisma/client.js';
import {
  isSuccess,
  NoResponseError,
  sendRequest,
  type OutgoingRequest,
  type OutgoingResponse,
} from '../platform/outbox/send.js';
import { Settings } from '../platform/settings.js';
import { BACKDATE_SECONDS, Keys } from './keys.js';
import { parseJsonFields, readList, readText, type Fields } from './reading.js';

const MOST_REPLY_BYTES = 2 * 1024 * 1024;
const KEY_SET_LIFE_MS = 10 * 60_000;
/**
 * A token with an unknown key makes Oddsbox fetch the platform's keys again. Anyone can post one, so it happens at most
 * once in this time.
 */
const REFETCH_PAUSE_MS = 30_000;
/** A token is dropped this long before it would run out. */
const TOKEN_MARGIN_SECONDS = 30;

export type Trust = Pick<LtiPlatform, 'trustedHosts'>;

/** Makes all of Oddsbox's requests to learning platforms. */
@Injectable()
export class PlatformCalls {
  // A class launches all at once, and so shares one fetch of each.
  private readonly keySets = new LRUCache<string, JWTVerifyGetKey, LtiPlatform>({
    max: 1000,
    ttl: KEY_SET_LIFE_MS,
    noDeleteOnFetchRejection: true,
    fetchMethod: (_key, _old, { context }) => this.fetchKeySet(context),
  });
  private readonly refetches = new LRUCache<string, JWTVerifyGetKey, LtiPlatform>({
    max: 1000,
    ttl: REFETCH_PAUSE_MS,
    fetchMethod: (key, _old, { context }) =>
      this.keySets
        .forceFetch(key, { context, forceRefresh: true })
        .catch((error: unknown) => () => Promise.reject(error)),
  });
  private readonly tokens = new LRUCache<string, string, { platform: LtiPlatform; scope: string }>({
    max: 1000,
    ttl: 1,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _old, { context: { platform, scope }, options }) => {
      const { token, seconds } = await this.fetchToken(platform, scope);
      options.ttl = 1000 * Math.max(1, Math.floor(seconds) - TOKEN_MARGIN_SECONDS);
      return token;
    },
  });

  constructor(
    private readonly keys: Keys,
    private readonly settings: Settings,
  ) {}

  /** Only a host that the admin gave may be private, since any other address came from the platform. */
  async send({ trustedHosts }: Trust, request: OutgoingRequest, signal?: AbortSignal): Promise<OutgoingResponse> {
    const allowPrivate = this.settings.WEBHOOK_ALLOW_PRIVATE || trustedHosts.includes(new URL(request.url).host);
    const reply = await sendRequest(request, { allowPrivate, signal, mostBytes: MOST_REPLY_BYTES });
    return isThrottled(reply) ? { ...reply, status: 429 } : reply;
  }

  async readJson(trust: Trust, request: OutgoingRequest): Promise<Fields> {
    const { status, text } = await this.send(trust, {
      ...request,
      headers: { accept: 'application/json', ...request.headers },
    });
    if (!isSuccess(status)) throw new NoResponseError(`status-${status}`);
    return parseJsonFields(text);
  }

  /** A key that is not in the set may be new, so the set is fetched again. */
  createKeyFinder(platform: LtiPlatform): JWTVerifyGetKey {
    const key = `${platform.id} ${platform.keysUrl}`;
    return async (...token) => {
      try {
        return await (
          await this.keySets.forceFetch(key, { context: platform })
        )(...token);
      } catch (error) {
        if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
        return (await this.refetches.forceFetch(key, { context: platform }))(...token);
      }
    };
  }

  /** Calls a service with an access token, and once more with a new one if that is refused. */
  async call(
    platform: LtiPlatform,
    scope: string,
    request: OutgoingRequest,
    signal?: AbortSignal,
  ): Promise<OutgoingResponse> {
    const key = JSON.stringify([platform, scope]);
    const withToken = async (stale?: string): Promise<[OutgoingResponse, string]> => {
      if (stale && this.tokens.peek(key) === stale) this.tokens.delete(key);
      const token = await untilAborted(this.tokens.forceFetch(key, { context: { platform, scope } }), signal);
      const headers = { ...request.headers, authorization: `Bearer ${token}` };
      return [await this.send(platform, { ...request, headers }, signal), token];
    };
    const [reply, token] = await withToken();
    return reply.status === 401 || reply.status === 403 ? (await withToken(token))[0] : reply;
  }

  private async fetchKeySet(platform: LtiPlatform): Promise<JWTVerifyGetKey> {
    const { keys } = await this.readJson(platform, { url: platform.keysUrl, headers: {} });
    if (!readList(keys).length) throw new NoResponseError('no-keys');
    return createLocalJWKSet({ keys } as JSONWebKeySet);
  }

  private async fetchToken(platform: LtiPlatform, scope: string): Promise<{ token: string; seconds: number }> {
    const { clientId, tokenUrl, tokenAudience } = platform;
    const form = new URLSearchParams({
      grant_type: 'client_credentials',
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      client_assertion: await this.keys.sign({ iss: clientId, sub: clientId, aud: tokenAudience ?? tokenUrl }),
      scope,
    });
    const headers = { accept: 'application/json', 'content-type': 'application/x-www-form-urlencoded' };
    const reply = await this.send(platform, { url: tokenUrl, headers, body: form.toString() }).catch(
      (error: unknown) => {
        throw error instanceof NoResponseError ? new NoResponseError(`token-${error.message}`) : error;
      },
    );
    if (!isSuccess(reply.status))
      throw new NoResponseError(blamesClock(reply) ? 'clocks-differ' : `token-status-${reply.status}`);
    const granted = parseJsonFields(reply.text);
    const token = readText(granted.access_token, 10_000);
    if (!token || /[^!-~]/.test(token)) throw new NoResponseError('token-missing');
    // OAuth lets an answer leave the scope out when it is the one asked for.
    if (typeof granted.scope === 'string' && !granted.scope.split(' ').includes(scope))
      throw new NoResponseError('scope-not-granted');
    return { token, seconds: Math.min(Number(granted.expires_in) || 3600, 86_400) };
  }
}

/** Canvas throttles with 403, which would otherwise read as a missing permission. */
const isThrottled = ({ status, headers, text }: OutgoingResponse): boolean =>
  status === 403 && (/rate limit exceeded/i.test(text) || Number(headers['x-rate-limit-remaining']) <= 0);

/** Whether a token was refused by a platform whose clock is further from ours than backdating allows for. */
const blamesClock = ({ status, headers: { date = '' } }: OutgoingResponse): boolean =>
  (status === 400 || status === 401) && Math.abs(Date.parse(date) - Date.now()) >= (BACKDATE_SECONDS - 2) * 1000;

/** Stops waiting, and leaves the work to any others who share it. */
function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(new NoResponseError('timed-out'));
    signal?.addEventListener('abort', stop);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
  });
}
