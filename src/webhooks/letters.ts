import { randomBytes } from 'node:crypto';
import { Webhook as Signer } from 'standardwebhooks';
import { v5 as uuidFrom } from 'uuid';
import type { Webhook } from '../generated/prisma/client.js';
import { version } from '../platform/package.js';
import type { SessionDto } from '../sessions/sessions.dto.js';
import type { Letter } from './post.js';
import type { SessionFinishedDto } from './webhooks.dto.js';

export type Receiver = Pick<Webhook, 'id' | 'url' | 'secret'>;

export const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

/** The `webhook-id`, which is the same on every try. */
export const deliveryId = (webhookId: string, sessionId: string): string => uuidFrom(sessionId, webhookId);

/** The news of a finished session, signed as Standard Webhooks specifies. */
export function letterTo({ id: webhookId, url, secret }: Receiver, session: SessionDto): Letter {
  const payload: SessionFinishedDto = { type: 'session.finished', timestamp: session.finishedAt!, data: session };
  const body = JSON.stringify(payload);
  const id = deliveryId(webhookId, session.id);
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Oddsbox/${version}`,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(+now / 1000)),
    'webhook-signature': new Signer(secret).sign(id, now, body),
  };
  return { url, headers, body };
}
