import { Injectable } from '@nestjs/common';
import { errors, jwtVerify, type JWTPayload } from 'jose';
import { nanoid } from 'nanoid';
import { say, type Sentence } from '../../domain/sentence.js';
import type { LtiLogin, LtiPlatform } from '../../generated/prisma/client.js';
import { hashSecret } from '../../platform/access/secrets.js';
import { Batches } from '../../platform/jobs/batches.js';
import { Job } from '../../platform/jobs/job.js';
import { Database } from '../../platform/database/database.js';
import { NoResponseError } from '../../platform/outbox/send.js';
import { PlatformCalls } from '../platform-calls.js';
import { readText, type Fields } from '../reading.js';
import { listToolUrls } from '../registration/tool.js';
import { readLaunch, createLaunchProblem, type Launch } from './claims.js';

const LOGIN_LIFE_MS = 10 * 60_000;
/** How far a school's clock may be out. */
const LEEWAY_SECONDS = 300;

/** Where a platform keeps a value for a frame that has no storage of its own. */
export interface PlatformStorage {
  target: string;
  origin: string;
}

export interface StartedLogin {
  state: string;
  /** For the browser to keep, and to show when the launch comes back. */
  binding: string;
  authUrl: string;
  storage?: PlatformStorage;
}

interface Verified {
  platform: LtiPlatform;
  launch: Launch;
  storage?: PlatformStorage;
}

const describeStorage = ({ storageTarget }: LtiLogin, { authUrl }: LtiPlatform): PlatformStorage | undefined =>
  storageTarget ? { target: storageTarget, origin: new URL(authUrl).origin } : undefined;

/** The two ends of OpenID Connect's round trip through the platform. */
@Injectable()
export class Logins {
  constructor(
    private readonly db: Database,
    private readonly calls: PlatformCalls,
    private readonly batches: Batches,
  ) {}

  @Job({ pauseMs: LOGIN_LIFE_MS, needsTrustedClock: true })
  deleteUnfinishedLogins(now: Date): Promise<void> {
    return this.batches.deleteExpired(now, LOGIN_LIFE_MS, (expiresAt, limit) =>
      this.db.ltiLogin.deleteMany({ where: { expiresAt }, limit }),
    );
  }

  async begin(fields: Fields, base: string): Promise<StartedLogin> {
    const platform = await this.requirePlatform(fields);
    const { login_hint, lti_message_hint } = fields;
    if (typeof login_hint !== 'string' || !login_hint)
      throw createLaunchProblem(say('lti.login.no-field', { field: 'login_hint' }));
    const binding = nanoid(32);
    const login = await this.db.ltiLogin.create({
      data: {
        state: nanoid(32),
        nonce: nanoid(32),
        platformId: platform.id,
        bindingHash: hashSecret(binding),
        storageTarget: readText(fields.lti_storage_target),
        expiresAt: new Date(Date.now() + LOGIN_LIFE_MS),
      },
    });
    const authUrl = new URL(platform.authUrl);
    const query = {
      scope: 'openid',
      response_type: 'id_token',
      response_mode: 'form_post',
      prompt: 'none',
      client_id: platform.clientId,
      redirect_uri: listToolUrls(base).launch,
      state: login.state,
      nonce: login.nonce,
      login_hint,
      ...(typeof lti_message_hint === 'string' && { lti_message_hint }),
    };
    for (const [name, value] of Object.entries(query)) authUrl.searchParams.set(name, value);
    return { state: login.state, binding, authUrl: authUrl.href, storage: describeStorage(login, platform) };
  }

  /** Verifies the platform's token, without completing the login or checking which browser sent it. */
  async verify(state: string, idToken: string): Promise<Verified> {
    const where = { state, expiresAt: { gt: new Date() } };
    const login = await this.db.ltiLogin.findUnique({ where, include: { platform: true } });
    if (!login) throw createLaunchProblem(say('lti.launch.used'));
    const { platform } = login;
    const claims = await this.verifyToken(idToken, platform);
    if (claims.nonce !== login.nonce) throw createLaunchProblem(say('lti.launch.nonce'));
    const launch = readLaunch(claims);
    const { deploymentId } = launch;
    if (platform.deploymentIds.length && !platform.deploymentIds.includes(deploymentId))
      throw createLaunchProblem(say('lti.launch.deployment', { deploymentId }));
    return { platform, launch, storage: describeStorage(login, platform) };
  }

  /** Completes a login. It succeeds only once across all instances, and only for the browser that began it. */
  async finish(state: string, idToken: string, binding: string): Promise<Verified> {
    const verified = await this.verify(state, idToken);
    const { count } = await this.db.ltiLogin.deleteMany({ where: { state, bindingHash: hashSecret(binding) } });
    if (!count) throw createLaunchProblem(say('lti.launch.other-browser'));
    return verified;
  }

  /** The client id may be left out where the issuer has only one. */
  private async requirePlatform(fields: Fields): Promise<LtiPlatform> {
    const [issuer, clientId] = [readText(fields.iss), readText(fields.client_id)];
    if (!issuer) throw createLaunchProblem(say('lti.login.no-field', { field: 'iss' }));
    const [platform, other] = await this.db.ltiPlatform.findMany({ where: { issuer, clientId }, take: 2 });
    if (other) throw createLaunchProblem(say('lti.login.no-field', { field: 'client_id' }));
    if (platform) return platform;
    const knowsIssuer = await this.db.ltiPlatform.count({ where: { issuer } });
    throw createLaunchProblem(
      knowsIssuer ? say('lti.login.client-id', { issuer, clientId: clientId! }) : say('lti.login.issuer', { issuer }),
    );
  }

  private async verifyToken(idToken: string, platform: LtiPlatform): Promise<JWTPayload> {
    const { issuer, clientId } = platform;
    const { payload } = await jwtVerify(idToken, this.calls.createKeyFinder(platform), {
      algorithms: ['RS256'],
      issuer,
      audience: clientId,
      requiredClaims: ['exp'],
      clockTolerance: LEEWAY_SECONDS,
      maxTokenAge: LOGIN_LIFE_MS / 1000,
    }).catch((error: unknown) => {
      throw createLaunchProblem(explainTokenFault(error, platform));
    });
    const party = payload.azp ?? ([payload.aud].flat().length === 1 ? clientId : undefined);
    if (party !== clientId) throw createLaunchProblem(say('lti.launch.claim', { claim: 'azp', setting: 'clientId' }));
    return payload;
  }
}

function explainTokenFault(error: unknown, { keysUrl: url }: LtiPlatform): Sentence {
  if (error instanceof NoResponseError)
    return say('lti.unreachable', { setting: 'keysUrl', url, cause: error.message });
  if (!(error instanceof errors.JWTClaimValidationFailed || error instanceof errors.JWTExpired))
    return say('lti.launch.signature', { url });
  const { claim } = error;
  if (claim === 'iss' || claim === 'aud')
    return say('lti.launch.claim', { claim, setting: claim === 'iss' ? 'issuer' : 'clientId' });
  return say('lti.launch.time');
}
