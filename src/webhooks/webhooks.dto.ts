import { FEED_ITEM_TYPES } from '../changes/feed-items.js';
import { say, type Sentence, type Value } from '../domain/sentence.js';
import { CheckField, OneOf, Optional } from '../platform/http/fields/common.js';
import { Uuid } from '../platform/http/fields/ids.js';
import { Integer } from '../platform/http/fields/numbers.js';
import { WebAddress } from '../platform/http/fields/text.js';
import { defineListDto } from '../platform/http/lists.dto.js';

function findTypesFault(value: unknown, field: Value): Sentence | undefined {
  const known: readonly unknown[] = FEED_ITEM_TYPES;
  if (Array.isArray(value) && value.length && value.every((type) => known.includes(type))) return undefined;
  return say('field.some-of', { field, values: { list: FEED_ITEM_TYPES, joint: 'comma' } });
}

const ItemTypes = (): PropertyDecorator =>
  CheckField(findTypesFault, { type: 'array', items: { type: 'string', enum: [...FEED_ITEM_TYPES] }, minItems: 1 });

export class NewWebhookDto {
  /** Which items of your feed it is to get. By default, only `session.finished`. */
  @Optional() @ItemTypes() types?: string[];
  /** Gets a POST for each. */
  @WebAddress() url!: string;
}

export class WebhookChangeDto {
  /** Which items it gets from now on. Those that are already waiting are still delivered. */
  @Optional() @ItemTypes() types?: string[];
  /** Deliveries that are already waiting go to the new address too. */
  @Optional() @WebAddress() url?: string;
}

export class WebhookDto {
  @Uuid() id!: string;
  url!: string;
  types!: string[];
  createdAt!: Date;
}

export class WebhookWithSecretDto extends WebhookDto {
  /** Shown only this once. Give it to a Standard Webhooks library to verify deliveries. */
  secret!: string;
}

export class WebhookWithNewSecretDto extends WebhookWithSecretDto {
  /** Until then, each delivery is signed with the old secret as well. */
  oldSecretEndsAt!: Date;
}

export class WebhookListDto extends defineListDto(WebhookDto) {}

export class PingDataDto {
  @Uuid() webhookId!: string;
}

export class PingDto {
  /** A ping is not in the feed, so this is no place to read the feed from. */
  @Uuid() id!: string;
  @OneOf(['ping']) type!: string;
  timestamp!: Date;
  data!: PingDataDto;
}

export class DeliveryDto {
  /** The `webhook-id` header. */
  @Uuid() id!: string;
  @OneOf([...FEED_ITEM_TYPES, 'ping']) type!: string;
  /** The nil UUID for a type that is about no session. */
  @Uuid() sessionId!: string;
  /** `failed` once every try is spent. */
  @OneOf(['pending', 'delivered', 'failed']) status!: string;
  @Integer() tries!: number;
  /** The HTTP status that the latest try got. */
  @Integer() lastStatus!: number | null;
  /** Why it got none: `timed-out`, `private-address`, or a code such as `ECONNREFUSED`. */
  lastError!: string | null;
  createdAt!: Date;
  nextTryAt!: Date | null;
  deliveredAt!: Date | null;
}

export class DeliveryListDto extends defineListDto(DeliveryDto) {}
