import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { chooseReader, type Reader } from '../reader.js';
import { CurrencyQueryDto } from './currency.dto.js';
import { validateDto } from './validation.js';

export const findRequestReader = ({ headers }: FastifyRequest): Reader => chooseReader(headers['accept-language']);

export const declareLanguage = (reply: FastifyReply, { language }: Reader): FastifyReply =>
  reply.header('content-language', language).header('vary', 'Accept-Language');

/** The caller's language, by their `Accept-Language`. */
export const CurrentReader = createParamDecorator((_: unknown, context: ExecutionContext): Reader =>
  findRequestReader(context.switchToHttp().getRequest<FastifyRequest>()),
);

export const TakesCurrency = (): MethodDecorator => ApiQuery({ type: CurrencyQueryDto });

/** Unlike `@Query()`, it does not refuse the query's other fields. */
export const CurrencyParam = createParamDecorator((_: unknown, context: ExecutionContext): string | undefined => {
  const { currency } = context.switchToHttp().getRequest<FastifyRequest>().query as { currency?: unknown };
  return currency ? validateDto(CurrencyQueryDto, { currency }).currency : undefined;
});
