import { applyDecorators, Param, type Type as Class } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsIn,
  IsInt,
  IsObject,
  IsOptional,
  isUUID,
  IsUUID,
  Max,
  Min,
  ValidateBy,
  ValidateNested,
} from 'class-validator';
import { DateTime } from 'luxon';
import { tidyCode } from '../access/secrets.js';
import { notFound } from '../problem.js';

// Each decorator both checks a field and describes it, so the two cannot drift apart.

type Bounds = [minimum: number, maximum: number];

/** Null counts as left out, since many languages send it for an unset field. */
export const Optional = (): PropertyDecorator =>
  applyDecorators(
    Transform(({ value }) => value ?? undefined),
    IsOptional(),
  );

const within = (bounds: Bounds | undefined, each: boolean): PropertyDecorator[] => [
  IsInt({ each, message: `$property must be ${each ? 'a list of whole numbers' : 'a whole number'}` }),
  ...(bounds ? [Min(bounds[0], { each }), Max(bounds[1], { each })] : []),
];

function sized([least, most]: Bounds): PropertyDecorator[] {
  const message = `$property must be a list of ${least} to ${most} entries`;
  return [IsArray({ message }), ArrayMinSize(least, { message }), ArrayMaxSize(most, { message })];
}

export const Integer = (bounds?: Bounds): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'integer', minimum: bounds?.[0], maximum: bounds?.[1] }),
    ...within(bounds, false),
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
    ...(count ? sized(count) : []),
    ...within(bounds, true),
  );

export const Amounts = (count?: Bounds, bounds?: Bounds): PropertyDecorator => Integers(count, bounds, 'int64');

/** A list whose entries are checked later, so that a refusal can say which is at fault. */
export const Texts = (count: Bounds): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'array', items: { type: 'string' }, minItems: count[0], maxItems: count[1] }),
    ...sized(count),
  );

/** A query's text as the number or switch that it would be in a body. */
export function asInBody(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text) ? Number(text) : text;
}

/** A number that arrives as text, in a query. */
export const FromText = (): PropertyDecorator => Type(() => Number);

export const OneOf = (values: readonly string[]): PropertyDecorator =>
  applyDecorators(ApiProperty({ type: 'string', enum: [...values] }), IsIn(values));

export const Uuid = (): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'string', format: 'uuid' }),
    tidied((text) => text.toLowerCase()),
    IsUUID(),
  );

export const Nested = (dto: Class): PropertyDecorator =>
  applyDecorators(
    Type(() => dto),
    IsObject(),
    ValidateNested(),
  );

export const NestedList = (dto: Class, count: Bounds): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: [dto], minItems: count[0], maxItems: count[1] }),
    Type(() => dto),
    ...sized(count),
    IsObject({ each: true }),
    ValidateNested(),
  );

/** Refuses a value for which `faultIn` has words, such as "must be text". */
export const Checked = (
  faultIn: (value: unknown) => string | undefined,
  schema: ApiPropertyOptions,
): PropertyDecorator =>
  applyDecorators(
    ApiProperty(schema),
    ValidateBy({
      name: 'checked',
      validator: {
        validate: (value) => !faultIn(value),
        defaultMessage: (field) => `$property ${faultIn(field!.value)}`,
      },
    }),
  );

export function faultInText(value: unknown, longest: number): string | undefined {
  if (typeof value !== 'string') return 'must be text';
  if (/\p{Cc}/u.test(value)) return 'must not hold control characters';
  if (!value.isWellFormed()) return 'must be well-formed Unicode';
  if (!value || [...value].length > longest) return `must be 1 to ${longest} characters long`;
}

export const Text = (maxLength: number): PropertyDecorator =>
  Checked((value) => faultInText(value, maxLength), { type: 'string', minLength: 1, maxLength });

export const tidied = (tidy: (text: string) => unknown): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? tidy(value) : value));

/** Spaces, with the invisible ones that come along in a paste. The look-behind keeps the search linear. */
const EDGES = /^[\s\u200b]+|(?<![\s\u200b])[\s\u200b]+$/g;

export const tidyName = (typed: string): string => typed.replace(EDGES, '').normalize('NFC');

export function faultInName(value: unknown, longest = 40): string | undefined {
  const fault = faultInText(value, longest);
  if (fault) return fault;
  // Line separators and direction overrides would garble the text around the name.
  if (/[\u2028-\u202e\u2066-\u2069]/.test(value as string)) return 'must not hold control characters';
  if (!/[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800]/u.test(value as string))
    return 'must have a visible character';
}

export const Name = (maxLength = 40): PropertyDecorator =>
  applyDecorators(
    tidied(tidyName),
    Checked((value) => faultInName(value, maxLength), { type: 'string', minLength: 1, maxLength }),
  );

export const Code = (): PropertyDecorator => applyDecorators(tidied(tidyCode), Text(100));

/** A time without a zone would mean one thing to the sender and another to the server. */
const ZONED = /^[1-8]\d{3}-.+T.+(Z|[+-]\d\d(:?\d\d)?)$/i;

export const Moment = (): PropertyDecorator =>
  applyDecorators(
    tidied((typed) => {
      // SQL puts a space before the time. In a query, so does an unescaped plus sign before the zone.
      const text = typed
        .trim()
        .replace(/^(.{10}) /, '$1T')
        .replace(/(?<=T[\d:.]+) /, '+');
      return ZONED.test(text) ? (DateTime.fromISO(text).toUTC().toISO() ?? '') : '';
    }),
    Checked(
      (value) =>
        value && typeof value === 'string' ? undefined : 'must be a time with its zone, such as 2027-01-11T09:00:00Z',
      { type: 'string', format: 'date-time' },
    ),
  );

/** A UUID in the path. Anything else names nothing. */
export const Id = (what: string, name = 'id'): ParameterDecorator =>
  Param(name, { transform: (id: string) => (isUUID(id) ? id.toLowerCase() : notFound(what)) });
