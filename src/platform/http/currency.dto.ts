import { applyDecorators } from '@nestjs/common';
import { say } from '../../domain/sentence.js';
import { CheckField, Optional, TransformText } from './fields/common.js';
import { PageQueryDto } from './lists.dto.js';

export const CURRENCIES = new Set<unknown>(Intl.supportedValuesOf('currency'));

export const Currency = (): PropertyDecorator =>
  applyDecorators(
    TransformText((typed) => typed.trim().toUpperCase()),
    CheckField((code, field) => (CURRENCIES.has(code) ? undefined : say('field.currency', { field })), {
      type: 'string',
    }),
  );

export class PageInCurrencyDto extends PageQueryDto {
  /** How sentences write play money, as an ISO 4217 code. By default, USD. */
  @Optional() @Currency() currency?: string;
}

export class CurrencyQueryDto {
  /** How sentences write play money, as an ISO 4217 code. By default that of the class or site, if any, or USD. */
  @Optional() @Currency() currency?: string;
}
