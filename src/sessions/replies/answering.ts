import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refuses } from '../../platform/openapi/refuses.js';
import type { PlayResult } from './replies.js';
import { toSessionDto } from '../session-view.js';
import type { PlayedDto } from '../sessions.dto.js';
import { formatEtag } from '../../platform/http/versions.js';

export const ETAG_HEADER = { ETag: { description: "The session's version, in quotes.", schema: { type: 'string' } } };
export const REPLAYED_HEADER = {
  'Idempotent-Replayed': { description: '`true` when this repeats an earlier answer.', schema: { type: 'string' } },
};

export const Idempotent = (): MethodDecorator =>
  applyDecorators(
    ApiHeader({
      name: 'Idempotency-Key',
      required: false,
      description: 'Any text of your own. A repeat with it gets the first answer.',
    }),
    Refuses('idempotency-key-reused'),
  );

/** Unlike Nest's `@Headers()`, it adds nothing to the OpenAPI document. */
export const AllHeaders = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().headers,
);

/** Sets an answer's headers, and gives its body. */
export function buildPlayResponse(reply: FastifyReply, { session, events, replayed }: PlayResult): PlayedDto {
  reply.header('etag', formatEtag(session));
  if (replayed) reply.header('idempotent-replayed', 'true');
  return { events, session: toSessionDto(session) };
}
