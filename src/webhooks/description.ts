import { getSchemaPath, type PathsObject } from '@nestjs/swagger';
import { SessionFinishedDto } from './webhooks.dto.js';

const HEADERS = {
  'webhook-id': 'The same on every try of one delivery.',
  'webhook-timestamp': 'When this try was sent, in Unix seconds.',
  'webhook-signature':
    "Made with the webhook's `secret`. For 24 hours after that is replaced, there are several, parted by spaces.",
};

/** The `webhooks` of the OpenAPI document: the requests that Oddsbox sends. */
export const WEBHOOKS: PathsObject = {
  'session.finished': {
    post: {
      operationId: 'sessionFinished',
      summary: "One of your players' games has finished",
      description: 'Sent at least once to each of your webhooks, and signed as Standard Webhooks specifies.',
      tags: ['Your site'],
      security: [],
      parameters: Object.entries(HEADERS).map(([name, description]) => ({
        name,
        description,
        in: 'header',
        required: true,
        schema: { type: 'string' },
      })),
      requestBody: {
        required: true,
        content: { 'application/json': { schema: { $ref: getSchemaPath(SessionFinishedDto) } } },
      },
      responses: {
        '2XX': { description: 'Delivered.' },
        '4XX': {
          description:
            'Tried again later, as after any other status, and no sooner than `Retry-After` asks, up to a day.',
        },
      },
    },
  },
};
