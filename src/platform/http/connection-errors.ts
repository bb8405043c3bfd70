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
export function isAwaitingAnswer(socket: Socket): boolean {
  const response = latestResponses.get(socket);
  // Node times out a connection that has sent nothing, as if its request were slow.
  if (!response) return socket.bytesRead > 0;
  // The fault is in the next request if this one arrived whole, and otherwise in this one's body.
  return response.req.complete ? response.writableEnded : !response.headersSent;
}
