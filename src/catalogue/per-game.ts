import { applyDecorators, type Type } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional, PartialType } from '@nestjs/swagger';
import { Nested, Optional } from '../platform/http/fields.js';
import { discriminate } from '../platform/openapi/unions.js';
import { dealOrNoDealDtos } from './games/deal-or-no-deal/play.dto.js';
import type { GameDtos } from './play.dto.js';
import { shutTheBoxDtos } from './games/shut-the-box/play.dto.js';

export const gameDtos: Record<string, GameDtos> = {
  'shut-the-box': shutTheBoxDtos,
  'deal-or-no-deal': dealOrNoDealDtos,
};

type Fields = Record<string, PropertyDecorator>;

/** A subclass of `base` in which some fields have one game's shapes. */
export function variantOf(base: Type<object>, name: string, fields: Fields): Type<object> {
  const variant = Object.defineProperty(class extends base {}, 'name', { value: name });
  for (const [field, decorate] of Object.entries(fields)) decorate(variant.prototype, field);
  return variant;
}

/** Makes `base` a union with a member for each game. */
export function perGame(base: Type<object>, fields: (dtos: GameDtos) => Fields, tag = 'game'): void {
  const members = Object.entries(gameDtos).map(
    ([id, dtos]) => [id, variantOf(base, dtos.name + base.name, fields(dtos))] as const,
  );
  discriminate(base, tag, Object.fromEntries(members));
}

export const Shaped = (type: Type | [Type]): PropertyDecorator => ApiProperty({ type });

/** Any of a game's rules, to lay over a preset's. */
export function Overrides({ name, rules }: GameDtos): PropertyDecorator {
  const type = variantOf(PartialType(rules), `${name}Overrides`, {});
  return applyDecorators(
    ApiPropertyOptional({ type, description: "Any rules that are to differ from the preset's." }),
    Optional(),
    Nested(type),
  );
}
