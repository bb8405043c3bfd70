import type { ApiMessages } from '../generated/messages.js';

export type MessageId = keyof ApiMessages<Value>;

/** What follows the prefix and its dot, in each id that starts so. */
export type IdsUnder<Prefix extends string, Id = MessageId> = Id extends `${Prefix}.${infer Rest}` ? Rest : never;

/** A message of the catalogue and its values. It is plain data, and has no words until it leaves the server. */
export interface Sentence {
  id: MessageId;
  values?: Record<string, Value | boolean>;
}

/** Text or a number to write as it is, another message, or a list: "1, 2 and 5", "1, 2 or 5", or "1, 2, 5". */
export type Value = string | number | Sentence | { list: readonly Value[]; joint: 'and' | 'or' | 'comma' };

export const say = <Id extends MessageId>(id: Id, ...values: ApiMessages<Value>[Id]): Sentence => ({
  id,
  values: values.at(0),
});

export const joinWithAnd = (list: readonly Value[]): Value => ({ list, joint: 'and' });

export const joinWithOr = (list: readonly Value[]): Value => ({ list, joint: 'or' });
