import type { Type } from '@nestjs/common';
import { listed } from '../../domain/words.js';
import { invalidField } from '../problem.js';

interface Union {
  tag: string;
  members: Map<unknown, Type<object>>;
}

export const unions = new Map<Type<object>, Union>();

/** Makes `base` stand for whichever member its `tag` field names, in validation and in the OpenAPI document alike. */
export function discriminate(base: Type<object>, tag: string, members: Record<string, Type<object>>): void {
  unions.set(base, { tag, members: new Map(Object.entries(members)) });
}

export function memberFor(dto: Type<object>, value: object): Type<object> {
  const union = unions.get(dto);
  if (!union) return dto;
  const { tag, members } = union;
  const given: unknown = Reflect.get(value, tag);
  const member = members.get(given);
  if (member) return member;
  const instead = given === undefined ? '' : `, not ${JSON.stringify(given).slice(0, 60)}`;
  throw invalidField(tag, `${tag} must be ${listed([...members.keys()].map(String), 'or')}${instead}`);
}
