import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import { ArrayMaxSize, ArrayMinSize, IsArray, IsObject, ValidateNested } from 'class-validator';
import { say, type Sentence, type Value } from '../../../domain/sentence.js';
import { attachFaultMessage } from '../field-faults.js';
import { type Bounds, type FaultFinder } from './common.js';

export function checkListLength([least, most]: Bounds): PropertyDecorator[] {
  const options = attachFaultMessage((field) => say('field.list', { field, least, most }));
  return [IsArray(options), ArrayMinSize(least, options), ArrayMaxSize(most, options)];
}

/** A list whose entries are checked later, so that a refusal can say which is at fault. */
export const Texts = (count: Bounds): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'array', items: { type: 'string' }, minItems: count[0], maxItems: count[1] }),
    ...checkListLength(count),
  );

/** A list of objects that are checked one by one, later. */
export const Objects = (dto: Class, count: Bounds): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: [dto], minItems: count[0], maxItems: count[1] }),
    ...checkListLength(count),
    IsObject(attachFaultMessage((field) => say('field.objects', { field }), true)),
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

export const TransformEntries = (tidy: (entry: unknown) => unknown): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => (Array.isArray(value) ? value.map(tidy) : value));

/** The fault in the first entry that has one. */
export const findEntryFault = (list: unknown[], field: Value, findFault: FaultFinder): Sentence | undefined =>
  list.map((entry, index) => findFault(entry, say('field.entry', { number: index + 1, list: field }))).find(Boolean);
