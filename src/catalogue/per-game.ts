import { applyDecorators, type Type } from '@nestjs/common';
import { ApiExtraModels, ApiProperty, ApiPropertyOptional, PartialType, refs } from '@nestjs/swagger';
import { Optional } from '../platform/http/fields/common.js';
import { Nested } from '../platform/http/fields/lists.js';
import { defineUnion } from '../platform/openapi/unions.js';
import type { GameShapes } from './game-shapes.js';
import { gameShapes } from './games/registry.js';

export const GAME_IDS = Object.keys(gameShapes);

export const listGameExamples = (body: keyof GameShapes['examples']): Record<string, object> =>
  Object.fromEntries(Object.values(gameShapes).flatMap(({ examples }) => Object.entries(examples[body])));

/** Makes `base` a union of the shapes that the games have for it. */
export function defineGameUnion(base: Type<object>, part: 'summary' | 'analysis'): void {
  defineUnion(
    base,
    'game',
    Object.entries(gameShapes).map(([id, shapes]) => [id, shapes[part]]),
  );
}

type Fields = Record<string, PropertyDecorator>;

/** A subclass of `base` in which some fields have one game's shapes. */
export function defineVariant(base: Type<object>, name: string, fields: Fields): Type<object> {
  const variant = Object.defineProperty(class extends base {}, 'name', { value: name });
  for (const [field, decorate] of Object.entries(fields)) decorate(variant.prototype, field);
  return variant;
}

/** Makes `base` a union with a member for each game. */
export function defineGameVariants(base: Type<object>, fields: (shapes: GameShapes) => Fields, tag = 'game'): void {
  const members = Object.entries(gameShapes).map(
    ([id, shapes]) => [id, defineVariant(base, shapes.name + base.name, fields(shapes))] as const,
  );
  defineUnion(base, tag, members);
}

export const HasShape = (type: Type | [Type]): PropertyDecorator => ApiProperty({ type });

/** Any of a game's rules, to lay over a preset's. */
export function Overrides({ name, rules }: GameShapes): PropertyDecorator {
  const type = defineVariant(PartialType(rules), `${name}Overrides`, {});
  return applyDecorators(
    ApiPropertyOptional({ type, description: "Any rules that are to differ from the preset's." }),
    Optional(),
    Nested(type),
  );
}

/** A position as any game's analysis takes it. */
export function AnyPosition(required: boolean): PropertyDecorator {
  const shapes = Object.values(gameShapes).map(({ question }) => question);
  return (target, field) => {
    ApiExtraModels(...shapes)(target.constructor);
    ApiProperty({ anyOf: refs(...shapes), required })(target, field);
  };
}
