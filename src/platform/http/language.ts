import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readerOf, type Reader } from '../reader.js';

export const readerAsking = ({ headers }: FastifyRequest): Reader => readerOf(headers['accept-language']);

export const declareLanguage = (reply: FastifyReply, { language }: Reader): FastifyReply =>
  reply.header('content-language', language).header('vary', 'Accept-Language');

/** The caller's language, by their `Accept-Language`. */
export const Reading = createParamDecorator((_: unknown, context: ExecutionContext): Reader =>
  readerAsking(context.switchToHttp().getRequest<FastifyRequest>()),
);
