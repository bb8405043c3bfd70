import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { DISK_FULL, isOutage, isVanished, READ_ONLY, sqlState } from '../database/errors.js';
import { invalidField, Problem, PROBLEMS, titleOf, type ProblemCode } from '../problem.js';
import { BODY_LIMIT } from './body.js';
import { CORS_HEADERS } from './cors.js';

declare module 'fastify' {
  interface FastifyRequest {
    refusal?: ProblemCode;
  }
}

const CONTENT_TYPE = 'application/problem+json; charset=utf-8';

export function sendProblem(error: unknown, reply: FastifyReply): void {
  const problem = problemFor(error);
  const body = bodyOf(problem);
  reply.request.refusal = problem.code;
  if (body.status >= 500 && problem !== error) reply.log.error({ err: error }, body.title);
  if (problem.code === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
  if (problem.extras.retryAfter) reply.header('retry-after', problem.extras.retryAfter);
  const requestId = problem.code === 'internal' ? reply.request.id : undefined;
  reply
    .status(body.status)
    .headers(CORS_HEADERS)
    .type(CONTENT_TYPE)
    .send(JSON.stringify({ ...body, requestId }));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(error, host.switchToHttp().getResponse<FastifyReply>());
  }
}

/** Answers bytes that Node could not read as a request, for which there is no reply object. */
export function refuseConnection({ code }: { code: string }, socket: Socket): void {
  const body = bodyOf(
    code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('too-large', 'The address and headers may be at most 16 KiB together')
      : invalidField('request', 'The request is not valid HTTP, or took too long to arrive'),
  );
  const json = JSON.stringify(body);
  const headers = {
    ...CORS_HEADERS,
    'content-type': CONTENT_TYPE,
    'content-length': Buffer.byteLength(json),
    connection: 'close',
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  if (socket.writable)
    socket.write([`HTTP/1.1 ${body.status} ${STATUS_CODES[body.status]}`, ...lines, '', json].join('\r\n'));
  socket.destroy();
}

function bodyOf({ code, message, extras: { errors, legalMoves } }: Problem): { status: number; title: string } {
  const [status, title] = [PROBLEMS[code], titleOf(code)];
  const body = { type: `urn:oddsbox:problem:${code}`, title, status, code, detail: message, errors, legalMoves };
  return body;
}

const OUTAGES: Record<string, string> = {
  [DISK_FULL]: "The server's disk is full, so nothing can be saved. Try again once space has been freed",
  [READ_ONLY]: 'The database is read-only for now, so nothing can be saved. Try again shortly',
};

export const unavailable = (state = ''): Problem =>
  new Problem('unavailable', OUTAGES[state] ?? 'The database is not answering. Try again shortly', {
    retryAfter: 2,
  });

function problemFor(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const status =
    error instanceof HttpException ? error.getStatus() : (Object(error) as { statusCode?: number }).statusCode;
  // The file server answers 403 to a path outside its folder, and the router 414 to a very long one.
  if (status === 404 || status === 403 || status === 414)
    return new Problem('not-found', 'No route has this method and path');
  if (status === 413) return new Problem('too-large', `A body may be at most ${BODY_LIMIT / 1024} KiB`);
  if (status === 415) return new Problem('unsupported-media-type', 'Send the body as application/json');
  if (status && status < 500) return invalidField('request', (error as Error).message);
  if (isVanished(error)) return new Problem('not-found', 'Something that this request needs has just been deleted');
  if (isOutage(error)) return unavailable(sqlState(error));
  return new Problem('internal', 'Something went wrong. The request id finds it in the log');
}
