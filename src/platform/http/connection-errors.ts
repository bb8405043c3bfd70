import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const latestResponses = new WeakMap<Socket, ServerResponse>();

/** Keeps track of each connection's latest response, for `isAwaitingAnswer`. */
export function trackResponses(server: Server): void {
  server.on('request', ({ socket }, response) => latestResponses.set(socket, response));
}

/**
 * Whether an error that is written to this connection now would be the answer to the request that caused it. If not,
 * the client would take it for the answer to another request, so the connection must be closed without a word.
 */
export function isAwaitingAnswer(socket: Socket, errorCode: string): boolean {
  const response = latestResponses.get(socket);
  // The fault is in this request's body.
  if (response && !response.req.complete) return !response.headersSent;
  // Node times out an idle connection, or one that sent only blank lines, just as it does unfinished headers.
  if (errorCode === 'ERR_HTTP_REQUEST_TIMEOUT') return false;
  return !response || response.writableEnded;
}
