import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';
import { sharedServer } from '../api/client.js';

/** What becomes of one request. `ask` passes it on, and gives the server's answer. */
export type Fate = (response: ServerResponse, ask: () => Promise<IncomingMessage>) => unknown;

export const passed: Fate = async (response, ask) => {
  const answer = await ask();
  response.writeHead(answer.statusCode!, answer.headers).flushHeaders();
  answer.pipe(response).on('close', () => answer.destroy());
};
export const neverArrives: Fate = (response) => response.destroy();
export const neverAnswered: Fate = () => {};
export const answerLost: Fate = async (response, ask) => buffer(await ask()).then(() => response.destroy());
export const answeredWith =
  (status: number, headers = {}): Fate =>
  (response) =>
    response.writeHead(status, headers).end('<h1>Proxy error</h1>');

/** The connection drops once the body has matched. */
export const cutAfter =
  (pattern: RegExp): Fate =>
  async (response, ask) => {
    const answer = await ask();
    let text = '';
    for await (const chunk of answer) if (pattern.test((text += chunk))) break;
    response.writeHead(answer.statusCode!, answer.headers).write(pattern.exec(text)![0]);
    setTimeout(() => response.destroy(), 50);
  };

const closers: (() => void)[] = [];
afterAll(() => closers.forEach((close) => close()));

/** Stands before the shared server. Requests meet these fates in turn, and the rest pass. */
export async function flakyProxy(...fates: Fate[]) {
  const seen: { headers: IncomingMessage['headers']; at: number; response: ServerResponse }[] = [];
  const proxy = createServer(async (request, response) => {
    const { method, headers, url } = request;
    seen.push({ headers, response, at: performance.now() });
    const fate = fates.shift() ?? passed;
    const body = await buffer(request);
    const ask = async () =>
      (await once(forward(sharedServer.url + url, { method, headers, agent: false }).end(body), 'response'))[0];
    await fate(response, ask);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  closers.push(() => proxy.close().closeAllConnections());
  return { baseUrl: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, seen };
}
