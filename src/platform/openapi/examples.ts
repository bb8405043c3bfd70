import { applyDecorators, type Type } from '@nestjs/common';
import { ApiBody, ApiExtraModels, refs } from '@nestjs/swagger';

/** A body's type, or its choice of types, and bodies that work as they are. It may be left out if `{}` is one. */
export const Examples = (type: Type | Type[], bodies: Record<string, object>): MethodDecorator =>
  applyDecorators(
    ApiExtraModels(...[type].flat()),
    ApiBody({
      ...(Array.isArray(type) ? { schema: { oneOf: refs(...type) } } : { type }),
      required: Object.values(bodies).every((body) => Object.keys(body).length),
      examples: Object.fromEntries(Object.entries(bodies).map(([title, value]) => [title, { value }])),
    }),
  );
