import { applyDecorators, Param, type Type as Class } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsIn,
  IsInt,
  IsNumber,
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
import { say, type Sentence, type Value } from '../../domain/sentence.js';
import { tidyCode } from '../access/secrets.js';
import { notFound, type Findable } from '../problem.js';
import { saying } from './field-faults.js';

// Each decorator both checks a field and describes it, so the two cannot drift apart.

type Bounds = [minimum: number, maximum: number];

/** Null counts as left out, since many languages send it for an unset field. */
export const Optional = (): PropertyDecorator =>
  applyDecorators(
    Transform(({ value }) => value ?? undefined),
    IsOptional(),
  );

const between = ([least, most]: Bounds, each: boolean): PropertyDecorator[] => [
  Min(
    least,
    saying((field) => say('field.too-low', { field, least, each }), each),
  ),
  Max(
    most,
    saying((field) => say('field.too-high', { field, most, each }), each),
  ),
];

const within = (bounds: Bounds | undefined, each: boolean): PropertyDecorator[] => [
  IsInt(saying((field) => say('field.whole', { field, each }), each)),
  ...(bounds ? between(bounds, each) : []),
];

function sized([least, most]: Bounds): PropertyDecorator[] {
  const options = saying((field) => say('field.list', { field, least, most }));
  return [IsArray(options), ArrayMinSize(least, options), ArrayMaxSize(most, options)];
}

/** A number that need not be whole. */
export function Decimal([least, most]: Bounds, example: number): PropertyDecorator {
  const options = saying((field) => say('field.decimal', { field, least, most, example }));
  return applyDecorators(
    ApiProperty({ type: 'number', minimum: least, maximum: most }),
    IsNumber({}, options),
    ...between([least, most], false),
  );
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
  applyDecorators(
    ApiProperty({ type: 'string', enum: [...values] }),
    IsIn(
      values,
      saying((field) => say('field.one-of', { field, values: { list: values, joint: 'comma' } })),
    ),
  );

export const Uuid = (): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'string', format: 'uuid' }),
    tidied((text) => text.toLowerCase()),
    IsUUID(),
  );

/** In a query, with commas between them. */
export const Uuids = (count: Bounds): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'array', items: { type: 'string', format: 'uuid' }, minItems: count[0], maxItems: count[1] }),
    Transform(({ value }: { value: unknown }) => {
      const ids: unknown = typeof value === 'string' ? value.split(',') : value;
      return Array.isArray(ids)
        ? [...new Set(ids.map((id: unknown) => (typeof id === 'string' ? id.trim().toLowerCase() : id)))]
        : ids;
    }),
    ...sized(count),
    IsUUID(
      undefined,
      saying((field) => say('field.uuids', { field }), true),
    ),
  );

/** A list of objects that are checked one by one, later. */
export const Objects = (dto: Class, count: Bounds): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: [dto], minItems: count[0], maxItems: count[1] }),
    ...sized(count),
    IsObject(saying((field) => say('field.objects', { field }), true)),
  );

export const Nested = (dto: Class): PropertyDecorator =>
  applyDecorators(
    Type(() => dto),
    IsObject(),
    ValidateNested(),
  );

export const NestedList = (dto: Class, count: Bounds): PropertyDecorator =>
  applyDecorators(
    Type(() => dto),
    Objects(dto, count),
    ValidateNested(),
  );

/** What is wrong with a value, if anything, in a sentence about its field. */
export type FaultFinder<Given = unknown> = (value: Given, field: Value) => Sentence | undefined;

export const Checked = (faultIn: FaultFinder, schema: ApiPropertyOptions): PropertyDecorator =>
  applyDecorators(
    ApiProperty(schema),
    ValidateBy(
      { name: 'checked', validator: { validate: (value) => !faultIn(value, '') } },
      saying((field, value) => faultIn(value, field)!),
    ),
  );

export function faultInText(value: unknown, field: Value, longest: number): Sentence | undefined {
  if (typeof value !== 'string') return say('field.text', { field });
  if (/\p{Cc}/u.test(value)) return say('field.control-characters', { field });
  if (!value.isWellFormed()) return say('field.unicode', { field });
  if (!value || [...value].length > longest) return say('field.length', { field, longest });
}

export const Text = (maxLength: number): PropertyDecorator =>
  Checked((value, field) => faultInText(value, field, maxLength), { type: 'string', minLength: 1, maxLength });

export const tidied = (tidy: (text: string) => unknown): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? tidy(value) : value));

export const eachTidied = (tidy: (entry: unknown) => unknown): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => (Array.isArray(value) ? value.map(tidy) : value));

/** The fault in the first entry that has one. */
export const faultInEntries = (list: unknown[], field: Value, faultIn: FaultFinder): Sentence | undefined =>
  list.map((entry, index) => faultIn(entry, say('field.entry', { number: index + 1, list: field }))).find(Boolean);

/** Spaces, with the invisible ones that come along in a paste. The look-behind keeps the search linear. */
const EDGES = /^[\s\u200b]+|(?<![\s\u200b])[\s\u200b]+$/g;

export const tidyName = (typed: string): string => typed.replace(EDGES, '').normalize('NFC');

export function faultInName(value: unknown, field: Value, longest = 40): Sentence | undefined {
  const fault = faultInText(value, field, longest);
  if (fault) return fault;
  // Line separators and direction overrides would garble the text around the name.
  if (/[\u2028-\u202e\u2066-\u2069]/.test(value as string)) return say('field.control-characters', { field });
  if (!/[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800]/u.test(value as string))
    return say('field.invisible', { field });
}

export const Name = (maxLength = 40): PropertyDecorator =>
  applyDecorators(
    tidied(tidyName),
    Checked((value, field) => faultInName(value, field, maxLength), { type: 'string', minLength: 1, maxLength }),
  );

/** As `faultInText`, but it may have lines. */
export const faultInLines = (value: unknown, field: Value, longest: number): Sentence | undefined =>
  faultInText(typeof value === 'string' ? value.replace(/[\t\n\r]/g, ' ') : value, field, longest);

/** Plain text that may have lines. A blank is null. */
export const Lines = (maxLength: number): PropertyDecorator =>
  applyDecorators(
    tidied((typed) => tidyName(typed).replace(/\r\n?/g, '\n') || null),
    Checked((value, field) => faultInLines(value, field, maxLength), { type: 'string', maxLength }),
  );

export const Code = (): PropertyDecorator => applyDecorators(tidied(tidyCode), Text(100));

const LONGEST_URL = 2000;

export function faultInUrl(value: unknown, field: Value): Sentence | undefined {
  const fault = faultInText(value, field, LONGEST_URL);
  if (fault) return fault;
  const url = URL.canParse(value as string) ? new URL(value as string) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return say('field.url', { field });
  if (url.username || url.password) return say('field.url-password', { field });
}

export const WebAddress = (): PropertyDecorator =>
  applyDecorators(
    tidied((typed) => (URL.canParse(tidyName(typed)) ? new URL(tidyName(typed)).href : tidyName(typed))),
    Checked(faultInUrl, { type: 'string', format: 'uri', maxLength: LONGEST_URL }),
  );

/** A time without a zone would mean one thing to the sender and another to the server. */
const ZONED = /^\d{4}-.+T.+(Z|[+-]\d\d(:?\d\d)?)$/i;
/** Judged in UTC, as a time is stored and sent back, so that whatever is accepted once is accepted again. */
const YEAR_IN_RANGE = /^[1-8]\d{3}-/;

function faultInMoment(value: unknown, field: Value): Sentence | undefined {
  if (!value || typeof value !== 'string') return say('field.time', { field });
  if (!YEAR_IN_RANGE.test(value)) return say('field.time-range', { field });
}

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
    Checked(faultInMoment, { type: 'string', format: 'date-time' }),
  );

/** A UUID in the path. Anything else names nothing. */
export const Id = (what: Findable, name = 'id'): ParameterDecorator =>
  Param(name, { transform: (id: string) => (isUUID(id) ? id.toLowerCase() : notFound(what)) });
