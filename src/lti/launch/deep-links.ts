import { Injectable } from '@nestjs/common';
import { nanoid } from 'nanoid';
import { NewAssignmentDto } from '../../assignments/assignments.dto.js';
import { asAsked, termsAsked } from '../../assignments/terms.js';
import { say } from '../../domain/sentence.js';
import type { PlayerCaller } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { validated } from '../../platform/http/validation.js';
import { asEntry, invalidField, notFound } from '../../platform/problem.js';
import type { Reader } from '../../platform/reader.js';
import { Keys } from '../keys.js';
import { CLAIM, VERSION } from '../names.js';
import { toolUrls } from '../registration/tool.js';
import type { DeepLinking } from './claims.js';
import type { DeepLinkingDto, DeepLinksDto, NewDeepLinksDto } from './launch.dto.js';
import { SITE_TOKEN_LIFE_MS } from '../../players/players.service.js';

interface Ticket extends DeepLinking {
  playerId: string;
  deploymentId: string;
  expiresAt: number;
}

/** The body as it was settled, so that it means the same at every launch. Questions get their ids with each course. */
function settled(body: object, reader: Reader): NewAssignmentDto {
  const terms = termsAsked(validated(NewAssignmentDto, body), reader);
  return { ...asAsked(terms), questions: terms.questions.map(({ id, ...question }) => question) };
}

/** Makes the links that a teacher chooses in a platform's dialog. Nothing is stored until one is opened. */
@Injectable()
export class DeepLinks {
  constructor(
    private readonly db: Database,
    private readonly keys: Keys,
  ) {}

  async begin(playerId: string, deploymentId: string, asked: DeepLinking): Promise<DeepLinkingDto> {
    const ticket: Ticket = { ...asked, playerId, deploymentId, expiresAt: Date.now() + SITE_TOKEN_LIFE_MS };
    return { ticket: await this.keys.seal('deep-linking', ticket), acceptsMany: asked.acceptsMany };
  }

  async finish(caller: PlayerCaller, asked: NewDeepLinksDto, reader: Reader, base: string): Promise<DeepLinksDto> {
    const ticket = (await this.keys.open('deep-linking', asked.ticket)) as Ticket | undefined;
    if (ticket?.playerId !== caller.id || ticket.expiresAt < Date.now())
      throw invalidField('ticket', say('lti.link.ticket'));
    if (asked.assignments.length > 1 && !ticket.acceptsMany)
      throw invalidField('assignments', say('lti.link.only-one'));
    const platform =
      (await this.db.ltiPlatform.findUnique({ where: { siteId: caller.siteId! } })) ?? notFound('platform');

    const items = [];
    for (const [index, body] of asked.assignments.entries()) {
      const assignment = asEntry('assignments', index, () => settled(body, reader));
      items.push({
        type: 'ltiResourceLink',
        title: assignment.title,
        url: toolUrls(base).launch,
        // A pupil can read their own launch, and this holds the answers.
        custom: { assignment: await this.keys.seal('assignment', assignment) },
        lineItem: { label: assignment.title, scoreMaximum: 100 },
      });
    }
    const jwt = await this.keys.sign({
      iss: platform.clientId,
      aud: platform.issuer,
      nonce: nanoid(),
      [CLAIM.version]: VERSION,
      [CLAIM.messageType]: 'LtiDeepLinkingResponse',
      [CLAIM.deploymentId]: ticket.deploymentId,
      [CLAIM.contentItems]: items,
      [CLAIM.deepLinkData]: ticket.data,
    });
    return { returnUrl: ticket.returnUrl, jwt };
  }
}
