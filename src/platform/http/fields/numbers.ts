import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { IsInt, IsNumber, Max, Min } from 'class-validator';
import { say } from '../../../domain/sentence.js';
import { attachFaultMessage } from '../field-faults.js';
import { type Bounds } from './common.js';
import { checkListLength } from './lists.js';

const checkBounds = ([least, most]: Bounds, each: boolean): PropertyDecorator[] => [
  Min(
    least,
    attachFaultMessage((field) => say('field.too-low', { field, least, each }), each),
  ),
  Max(
    most,
    attachFaultMessage((field) => say('field.too-high', { field, most, each }), each),
  ),
];

const checkInteger = (bounds: Bounds | undefined, each: boolean): PropertyDecorator[] => [
  IsInt(attachFaultMessage((field) => say('field.whole', { field, each }), each)),
  ...(bounds ? checkBounds(bounds, each) : []),
];

/** A number that need not be whole. */
export function Decimal([least, most]: Bounds, example: number): PropertyDecorator {
  const options = attachFaultMessage((field) => say('field.decimal', { field, least, most, example }));
  return applyDecorators(
    ApiProperty({ type: 'number', minimum: least, maximum: most }),
    IsNumber({}, options),
    ...checkBounds([least, most], false),
  );
}

export const Integer = (bounds?: Bounds): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'integer', minimum: bounds?.[0], maximum: bounds?.[1] }),
    ...checkInteger(bounds, false),
  );

/** Money and scores, which outgrow 32 bits. */
export const Amount = (bounds?: Bounds): PropertyDecorator =>
  applyDecorators(Integer(bounds), ApiProperty({ type: 'integer', format: 'int64' }));

export const Integers = (count?: Bounds, bounds?: Bounds, format?: 'int64'): PropertyDecorator =>
  applyDecorators(
    ApiProperty({
      type: 'array',
      items: { type: 'integer', format, minimum: bounds?.[0], maximum: bounds?.[1] },
      minItems: count?.[0],
      maxItems: count?.[1],
    }),
    ...(count ? checkListLength(count) : []),
    ...checkInteger(bounds, true),
  );

export const Amounts = (count?: Bounds, bounds?: Bounds): PropertyDecorator => Integers(count, bounds, 'int64');

/** A query's text as the number or switch that it would be in a body. */
export function parseQueryValue(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text) ? Number(text) : text;
}

/** A number that arrives as text, in a query. */
export const FromText = (): PropertyDecorator => Type(() => Number);
