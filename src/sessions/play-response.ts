import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { PlayResult } from './move-records.js';
import { toSessionDto } from './session-view.js';
import type { PlayedDto } from './sessions.dto.js';
import { formatEtag } from '../platform/http/versions.js';

export const ETAG_HEADER = { ETag: { description: "The session's version, in quotes.", schema: { type: 'string' } } };

/** Unlike Nest's `@Headers()`, it adds nothing to the OpenAPI document. */
export const AllHeaders = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().headers,
);

/** Sets a response's headers, and returns its body. */
export function buildPlayResponse(reply: FastifyReply, { session, events, replayed }: PlayResult): PlayedDto {
  reply.header('etag', formatEtag(session));
  if (replayed) reply.header('idempotent-replayed', 'true');
  return { events, session: toSessionDto(session) };
}
