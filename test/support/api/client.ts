import { Agent } from 'node:http';
import { expect } from '@jest/globals';
import request from 'supertest';
import { checkResponse } from './contract.js';
import { ADMIN_TOKEN } from '../server/server.js';

type Headers = Record<string, string>;
export type Client = ReturnType<typeof client>;
export type Player = Awaited<ReturnType<typeof signUp>>;

export const sharedServer = { url: process.env.TEST_SERVER_URL! };

const keptConnections = new Agent({ keepAlive: true });

/** A caller whose every response is checked against the OpenAPI document. */
export function client(token?: string, server = sharedServer) {
  /** A string or Buffer is sent as it is, and any other body as JSON. */
  async function send(method: string, path: string, body?: unknown, headers: Headers = {}) {
    const call = request(server.url)[method.toLowerCase() as 'get'](path).agent(keptConnections);
    if (token) call.auth(token, { type: 'bearer' });
    if (body !== undefined) {
      const raw = typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
      call
        .type('json')
        .serialize((bytes) => bytes)
        .send(raw);
    }
    const response = await call.set(headers);
    checkResponse(method, path, response);
    return response;
  }

  /** Hangs up as soon as a stream opens, since it may never end. */
  async function glance(path: string, headers: Headers = {}) {
    const response = await fetch(server.url + path, {
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const { status, ok } = response;
    const text = (await (ok ? response.body?.cancel() : response.text())) ?? '';
    const type = response.headers.get('content-type')?.split(';')[0] ?? '';
    checkResponse('GET', path, { status, type, text, body: text && JSON.parse(text) });
    return { status, ok };
  }

  return {
    send,
    glance,
    get: (path: string, headers?: Headers) => send('GET', path, undefined, headers),
    post: (path: string, body?: unknown, headers?: Headers) => send('POST', path, body, headers),
    put: (path: string, body?: unknown) => send('PUT', path, body),
    patch: (path: string, body?: unknown, headers?: Headers) => send('PATCH', path, body, headers),
    delete: (path: string) => send('DELETE', path),
  };
}

export const anyone = (server = sharedServer) => client(undefined, server);
export const admin = (server = sharedServer) => client(ADMIN_TOKEN, server);

/** The body of a response that must have succeeded. */
export async function ok(call: ReturnType<Client['send']>) {
  const response = await call;
  if (!response.ok) throw new Error(`Refused with ${response.status}: ${response.text}`);
  return response.body;
}

export async function signUp(name?: string, server = sharedServer) {
  const player: { id: string; name: string; token: string } = await ok(anyone(server).post('/v1/players', { name }));
  return { ...player, ...client(player.token, server) };
}

/** The items of each page of a list, following its cursors to the end. */
export async function pages(caller: Client, path: string, limit = 100) {
  const first = `${path}${path.includes('?') ? '&' : '?'}limit=${limit}`;
  let page = await ok(caller.get(first));
  const all = [page.items];
  while (page.nextCursor !== null) {
    page = await ok(caller.get(`${first}&cursor=${encodeURIComponent(page.nextCursor)}`));
    all.push(page.items);
  }
  return all;
}

/** For `toMatchObject`: a refusal with this status and code, and any more fields of its body. */
export const problem = (status: number, code: string, more: object = {}) => ({
  status,
  body: { status, code, ...more },
});

/** For `toMatchObject`: a 400 that blames this field, or a part of it. */
export const invalid = (field: string) =>
  problem(400, 'invalid-request', {
    errors: expect.arrayContaining([{ field: expect.stringContaining(field), message: expect.stringMatching(/\w/) }]),
  });

/** Does something `count` times at once. */
export const atOnce = <T>(count: number, act: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => act(index)));

/** Does something `count` times, twenty at once. A longer queue for the database would time out on a busy machine. */
export async function inTwenties<T>(count: number, act: (index: number) => Promise<T>) {
  const results: T[] = [];
  await atOnce(20, async (first) => {
    for (let index = first; index < count; index += 20) results[index] = await act(index);
  });
  return results;
}
