import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { say } from '../../domain/sentence.js';
import { Checked, Optional, tidied } from './fields.js';
import { PageQueryDto } from './lists.dto.js';
import { validated } from './validation.js';

const CURRENCIES = new Set<unknown>(Intl.supportedValuesOf('currency'));

export const Currency = (): PropertyDecorator =>
  applyDecorators(
    tidied((typed) => typed.trim().toUpperCase()),
    Checked((code, field) => (CURRENCIES.has(code) ? undefined : say('field.currency', { field })), { type: 'string' }),
  );

export class PageInCurrencyDto extends PageQueryDto {
  /** How sentences write play money, as an ISO 4217 code. By default, USD. */
  @Optional() @Currency() currency?: string;
}

class CurrencyQueryDto {
  /** How sentences write play money, as an ISO 4217 code. By default that of the class or site, if any, or USD. */
  @Optional() @Currency() currency?: string;
}

export const TakesCurrency = (): MethodDecorator => ApiQuery({ type: CurrencyQueryDto });

/** Unlike `@Query()`, it leaves other fields alone, as these routes always have. */
export const CurrencyAsked = createParamDecorator((_: unknown, context: ExecutionContext): string | undefined => {
  const { currency } = context.switchToHttp().getRequest<FastifyRequest>().query as { currency?: unknown };
  return currency ? validated(CurrencyQueryDto, { currency }).currency : undefined;
});
