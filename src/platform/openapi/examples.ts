import type { Type } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';

/** Bodies that work as they are, by title. A body may be left out where `{}` is among them. */
export const Examples = (type: Type, bodies: Record<string, object>): MethodDecorator =>
  ApiBody({
    type,
    required: Object.values(bodies).every((body) => Object.keys(body).length),
    examples: Object.fromEntries(Object.entries(bodies).map(([title, value]) => [title, { value }])),
  });
