import { applyDecorators } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsIn, IsOptional, ValidateBy } from 'class-validator';
import { say, type Sentence, type Value } from '../../../domain/sentence.js';
import { attachFaultMessage } from '../field-faults.js';

// Each decorator in this folder both checks a field and describes it for OpenAPI, so the two cannot drift apart.

export type { Bounds } from '../../../domain/limits.js';

/** Null counts as left out, since many languages send it for an unset field. */
export const Optional = (): PropertyDecorator =>
  applyDecorators(
    Transform(({ value }) => value ?? undefined),
    IsOptional(),
  );

export const OneOf = (values: readonly string[]): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'string', enum: [...values] }),
    IsIn(
      values,
      attachFaultMessage((field) => say('field.one-of', { field, values: { list: values, joint: 'comma' } })),
    ),
  );

/** What is wrong with a value, if anything, in a sentence about its field. */
export type FaultFinder<Given = unknown> = (value: Given, field: Value) => Sentence | undefined;

export const CheckField = (findFault: FaultFinder, schema: ApiPropertyOptions): PropertyDecorator =>
  applyDecorators(
    ApiProperty(schema),
    ValidateBy(
      { name: 'checked', validator: { validate: (value) => !findFault(value, '') } },
      attachFaultMessage((field, value) => findFault(value, field)!),
    ),
  );

export const TransformText = (tidy: (text: string) => unknown): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? tidy(value) : value));
