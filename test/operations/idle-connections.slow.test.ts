import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { startServer } from '../support/server/server.js';
import { SHORT_REQUEST_TIMEOUT } from '../support/server/short-waits.js';

const server = await startServer(SHORT_REQUEST_TIMEOUT);

const HEALTH = 'GET /health HTTP/1.1\r\nHost: oddsbox\r\n\r\n';
const halfABody = (path: string) =>
  `POST ${path} HTTP/1.1\r\nHost: oddsbox\r\nContent-Type: application/json\r\nContent-Length: 20\r\n\r\n{"name"`;

/** Sends some bytes, and more after the first answer. Gives the status of each answer until the server hangs up. */
async function listStatuses(first: string, afterAnswer = '') {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').setEncoding('utf8');
  let heard = '';
  socket.on('data', (text) => (heard += text)).once('data', () => socket.write(afterAnswer));
  socket.write(first);
  await once(socket, 'close');
  return [...heard.matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => Number(status));
}

test.concurrent('a connection that has sent nothing is closed without an answer', async () => {
  expect(await listStatuses('')).toEqual([]);
});

test.concurrent.each([
  ['a blank line', '\r\n'],
  ['half its headers', 'GET /health HTTP/1.1\r\nHo'],
])('a connection that falls silent after %s is closed without an answer', async (_name, bytes) => {
  expect(await Promise.all([listStatuses(bytes), listStatuses(HEALTH, bytes)])).toEqual([[], [200]]);
});

test.concurrent('a request that was answered before its body ended gets no second answer', async () => {
  const unreadable = halfABody('/v1/%');
  expect(await listStatuses(unreadable)).toEqual([400]);
});

test.concurrent('bad bytes behind a request are not given as the answer to it', async () => {
  expect(await listStatuses(`${HEALTH}nonsense\r\n\r\n`)).toEqual([]);
});

test.concurrent.each([
  ['half its body', halfABody('/v1/players')],
  ['no HTTP in it', 'nonsense\r\n\r\n'],
])('a request with %s is told so, as the first on its connection or a later one', async (_name, bytes) => {
  expect(await Promise.all([listStatuses(bytes), listStatuses(HEALTH, bytes)])).toEqual([[400], [200, 400]]);
});
