import { applyDecorators, Param } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { isUUID, IsUUID } from 'class-validator';
import { say } from '../../../domain/sentence.js';
import { notFound, type Findable } from '../../problem.js';
import { attachFaultMessage } from '../field-faults.js';
import { TransformText, type Bounds } from './common.js';
import { checkListLength } from './lists.js';

export const Uuid = (): PropertyDecorator =>
  applyDecorators(
    ApiProperty({ type: 'string', format: 'uuid' }),
    TransformText((text) => text.toLowerCase()),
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
    ...checkListLength(count),
    IsUUID(
      undefined,
      attachFaultMessage((field) => say('field.uuids', { field }), true),
    ),
  );

/** A UUID in the path. Anything that is not one gets 404, as an unknown id does. */
export const Id = (what: Findable, name = 'id'): ParameterDecorator =>
  Param(name, { transform: (id: string) => (isUUID(id) ? id.toLowerCase() : notFound(what)) });
