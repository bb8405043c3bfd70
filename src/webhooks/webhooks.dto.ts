import { say, type Sentence, type Value } from '../domain/sentence.js';
import { Checked, faultInText, Integer, OneOf, tidied, tidyName, Uuid } from '../platform/http/fields.js';
import { listOf } from '../platform/http/lists.dto.js';
import { SessionDto } from '../sessions/sessions.dto.js';

const LONGEST_URL = 2000;

const tidyUrl = (typed: string): string => (URL.canParse(typed) ? new URL(typed).href : typed);

function faultInUrl(value: unknown, field: Value): Sentence | undefined {
  const fault = faultInText(value, field, LONGEST_URL);
  if (fault) return fault;
  const url = URL.canParse(value as string) ? new URL(value as string) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return say('field.url', { field });
  if (url.username || url.password) return say('field.url-password', { field });
}

export class NewWebhookDto {
  /** Gets a POST whenever one of your players' games finishes. */
  @tidied((typed) => tidyUrl(tidyName(typed)))
  @Checked(faultInUrl, { type: 'string', format: 'uri', maxLength: LONGEST_URL })
  url!: string;
}

export class WebhookDto {
  @Uuid() id!: string;
  url!: string;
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

export class WebhookListDto extends listOf(WebhookDto) {}

export class DeliveryDto {
  /** The `webhook-id` header. */
  @Uuid() id!: string;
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

export class DeliveryListDto extends listOf(DeliveryDto) {}

export class SessionFinishedDto {
  @OneOf(['session.finished']) type!: string;
  /** When the game finished. */
  timestamp!: Date;
  data!: SessionDto;
}
