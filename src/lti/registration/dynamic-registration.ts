import { Injectable } from '@nestjs/common';
import { nanoid } from 'nanoid';
import { say } from '../../domain/sentence.js';
import { hashSecret } from '../../platform/access/secrets.js';
import { DAY_MS } from '../../platform/time.js';
import { Database } from '../../platform/database/database.js';
import { NoResponseError, type OutgoingRequest } from '../../platform/outbox/send.js';
import { Problem } from '../../platform/problem.js';
import { createLaunchProblem } from '../launch/claims.js';
import { SCOPE } from '../names.js';
import { PlatformCalls, type Trust } from '../platform-calls.js';
import { readList, readText, readUrl, type Fields } from '../reading.js';
import type { PlatformDto, RegistrationInvitationDto } from './platforms.dto.js';
import { Platforms } from './platforms.js';
import { buildRegistration } from './tool.js';

const INVITATION_LIFE_MS = 7 * DAY_MS;

/** The command line also calls this, with no server running. */
export async function inviteToRegister(db: Database, base: string): Promise<RegistrationInvitationDto> {
  const [code, expiresAt] = [nanoid(32), new Date(Date.now() + INVITATION_LIFE_MS)];
  await db.ltiInvitation.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  await db.ltiInvitation.create({ data: { codeHash: hashSecret(code), expiresAt } });
  return { url: `${base}/lti/register/${code}`, expiresAt };
}

function refuseMissing(setting: string): never {
  throw createLaunchProblem(say('lti.register.no-setting', { setting }));
}

/** The configuration must come from the issuer's own address, or one platform could register in another's name. */
function isUnderIssuer(issuer: string, configurationUrl: string): boolean {
  const [own, given] = [new URL(issuer), new URL(configurationUrl)];
  return own.origin === given.origin && given.pathname.startsWith(own.pathname.replace(/\/?$/, '/'));
}

@Injectable()
export class DynamicRegistration {
  constructor(
    private readonly db: Database,
    private readonly platforms: Platforms,
    private readonly calls: PlatformCalls,
  ) {}

  invite(base: string): Promise<RegistrationInvitationDto> {
    return inviteToRegister(this.db, base);
  }

  /** The invitation is taken first, so that two cannot use it at once, and is given back if this fails. */
  async register(code: string, asked: Fields, base: string): Promise<PlatformDto> {
    const where = { codeHash: hashSecret(code), expiresAt: { gt: new Date() } };
    const invitation = await this.db.ltiInvitation.findFirst({ where });
    const isTaken = invitation && (await this.db.ltiInvitation.deleteMany({ where })).count > 0;
    if (!isTaken) throw new Problem('not-found', say('lti.register.no-invitation'));
    return this.exchangeSettings(asked, base).catch(async (error: unknown) => {
      await this.db.ltiInvitation.create({ data: invitation });
      throw error;
    });
  }

  private async exchangeSettings(asked: Fields, base: string): Promise<PlatformDto> {
    const configurationUrl = readUrl(asked.openid_configuration);
    if (!configurationUrl) throw createLaunchProblem(say('lti.register.not-from-platform'));
    // The admin's invitation vouches for this one host.
    const trust = { trustedHosts: [new URL(configurationUrl).host] };
    const configuration = await this.fetchJson(trust, 'openid_configuration', { url: configurationUrl, headers: {} });
    const requireAddress = (setting: string): string =>
      readUrl(configuration[setting]) ? (configuration[setting] as string) : refuseMissing(setting);
    const issuer = readText(requireAddress('issuer')) ?? refuseMissing('issuer');
    if (!isUnderIssuer(issuer, configurationUrl))
      throw createLaunchProblem(say('lti.register.wrong-issuer', { issuer }));
    const urls = {
      authUrl: requireAddress('authorization_endpoint'),
      tokenUrl: requireAddress('token_endpoint'),
      keysUrl: requireAddress('jwks_uri'),
    };

    const offered = configuration.scopes_supported;
    const scopes = Object.values(SCOPE).filter((scope) => !offered || readList(offered).includes(scope));
    const token = readText(asked.registration_token, 10_000)?.replace(/[^!-~]/g, '');
    const client = await this.fetchJson(trust, 'registration_endpoint', {
      url: requireAddress('registration_endpoint'),
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(buildRegistration(base, scopes)),
    });
    const clientId = readText(client.client_id) ?? refuseMissing('client_id');
    // Moodle keeps the client id when a tool is registered again. Its stored addresses stay as they are, since with
    // other keys the holder of an invitation could sign in as anyone at that school.
    const same = await this.db.ltiPlatform.findUnique({ where: { issuer_clientId: { issuer, clientId } } });
    if (same) return this.platforms.read(same.id);
    // Refuse a client id that another platform already has. A token service knows Oddsbox only by that id and its one
    // key, so the newcomer could otherwise read that platform's rosters.
    if (await this.db.ltiPlatform.count({ where: { clientId } }))
      throw new Problem('already-registered', say('lti.register.client-id-taken', { clientId }));
    // Some platforms give a bare host here, which is no audience that their token service takes.
    const server = configuration.authorization_server;
    const tokenAudience = readUrl(server) && (server as string);
    const name = new URL(issuer).host.slice(0, 100);
    return this.platforms.create({ name, issuer, clientId, ...urls, tokenAudience }, trust.trustedHosts);
  }

  private fetchJson(trust: Trust, setting: string, request: OutgoingRequest): Promise<Fields> {
    return this.calls.readJson(trust, request).catch((error: unknown) => {
      throw error instanceof NoResponseError
        ? createLaunchProblem(say('lti.unreachable', { setting, url: request.url, cause: error.message }))
        : error;
    });
  }
}
