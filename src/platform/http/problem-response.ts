import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { say, type Sentence } from '../../domain/sentence.js';
import { DISK_FULL, isOutage, isMissingRowError, READ_ONLY, readSqlState } from '../database/errors.js';
import { invalidField, Problem, PROBLEMS, getProblemTitle, type ProblemCode } from '../problem.js';
import { DEFAULT_READER, type Reader } from '../reader.js';
import { translateToEnglish, translateSentence } from '../wording.js';
import { isAwaitingAnswer } from './connection-errors.js';
import { CORS_HEADERS } from './cors.js';
import { declareLanguage, findRequestReader } from './language.js';

declare module 'fastify' {
  interface FastifyRequest {
    refusal?: ProblemCode;
  }
}

const CONTENT_TYPE = 'application/problem+json; charset=utf-8';

export function sendProblem(error: unknown, reply: FastifyReply): void {
  const problem = convertToProblem(error, reply.request.routeOptions.bodyLimit);
  const reader = findRequestReader(reply.request);
  const body = buildProblemBody(problem, reader);
  reply.request.refusal = problem.code;
  if (body.status >= 500 && problem !== error)
    reply.log.error({ err: error }, translateToEnglish(getProblemTitle(problem.code)));
  if (problem.code === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
  if (problem.extras.retryAfter) reply.header('retry-after', problem.extras.retryAfter);
  const requestId = problem.code === 'internal' ? reply.request.id : undefined;
  declareLanguage(reply, reader)
    .status(body.status)
    .headers({ ...CORS_HEADERS, ...problem.extras.headers })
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
  const body = buildProblemBody(
    code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('too-large', say('request.headers-too-large'))
      : invalidField('request', say('request.not-http')),
    DEFAULT_READER,
  );
  const json = JSON.stringify(body);
  const headers = {
    ...CORS_HEADERS,
    'content-type': CONTENT_TYPE,
    'content-length': Buffer.byteLength(json),
    connection: 'close',
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  if (socket.writable && isAwaitingAnswer(socket, code))
    socket.write([`HTTP/1.1 ${body.status} ${STATUS_CODES[body.status]}`, ...lines, '', json].join('\r\n'));
  socket.destroy();
}

function buildProblemBody(
  { code, detail, extras: { errors, legalMoves } }: Problem,
  reader: Reader,
): Record<string, unknown> & { status: number } {
  return {
    type: `urn:oddsbox:problem:${code}`,
    title: translateSentence(getProblemTitle(code), reader),
    status: PROBLEMS[code],
    code,
    detail: translateSentence(detail, reader),
    errors: errors?.map(({ field, message }) => ({ field, message: translateSentence(message, reader) })),
    legalMoves,
  };
}

const OUTAGES: Record<string, Sentence> = {
  [DISK_FULL]: say('outage.disk-full'),
  [READ_ONLY]: say('outage.read-only'),
};

export const createOutageProblem = (state = ''): Problem =>
  new Problem('unavailable', OUTAGES[state] ?? say('outage.no-answer'), {
    retryAfter: 2,
  });

function convertToProblem(error: unknown, bodyLimit: number): Problem {
  if (error instanceof Problem) return error;
  const status =
    error instanceof HttpException ? error.getStatus() : (Object(error) as { statusCode?: number }).statusCode;
  // The file server answers 403 to a path outside its folder, and the router 414 to a very long one.
  if (status === 404 || status === 403 || status === 414) return new Problem('not-found', say('request.no-route'));
  if (status === 413) return new Problem('too-large', say('request.body-too-large', { most: bodyLimit / 1024 }));
  if (status === 415) return new Problem('unsupported-media-type', say('request.media-type'));
  if (status && status < 500)
    return invalidField('request', say('request.unreadable', { reason: (error as Error).message }));
  if (isMissingRowError(error)) return new Problem('not-found', say('request.just-deleted'));
  if (isOutage(error)) return createOutageProblem(readSqlState(error));
  return new Problem('internal', say('outage.internal'));
}
