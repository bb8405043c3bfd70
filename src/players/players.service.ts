import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { Prisma } from '../generated/prisma/client.js';
import { tokenNotValid } from '../platform/access/access.js';
import { Callers, type Caller, type PlayerCaller } from '../platform/access/callers.js';
import { hashOf, newSignInCode, newToken, PLAYER_TOKEN_PREFIX } from '../platform/access/secrets.js';
import { HOUR_MS } from '../platform/chores.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { isVanished } from '../platform/database/errors.js';
import { Problem } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { newNickname } from './nicknames.js';
import type { PlayerDto, SignedInDto, SignInCodeDto } from './players.dto.js';
import { ownProfile, PUBLIC } from './profile.js';

/** A further sign-in ends the oldest token. */
const MOST_TOKENS = 100;

/** A token that a site asks for is the only kind that expires. */
export const SITE_TOKEN_LIFE_MS = 12 * HOUR_MS;

export function newPlayer(clock: Clock, name = newNickname()): Prisma.PlayerCreateManyInput {
  return { id: randomUUID(), name, createdAt: new Date(), lastSeenAt: clock.stamp() };
}

@Injectable()
export class PlayersService {
  constructor(
    private readonly db: Database,
    private readonly callers: Callers,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async signUp(caller: Caller, name?: string): Promise<SignedInDto> {
    if (!this.settings.PUBLIC_SIGN_UP && caller.kind !== 'admin') {
      const code = caller.kind === 'anonymous' || caller.kind === 'unknown' ? 'unauthenticated' : 'forbidden';
      throw new Problem(code, say('player.no-sign-up'));
    }
    const token = newToken(PLAYER_TOKEN_PREFIX);
    this.callers.expect(token);
    const data = { ...newPlayer(this.clock, name), tokens: { create: { hash: hashOf(token), createdAt: new Date() } } };
    return { ...(await this.db.player.create({ data, select: PUBLIC })), token };
  }

  async signIn(code: string): Promise<SignedInDto> {
    const signInCodeHash = hashOf(code);
    const player = await this.db.player.findUnique({ where: { signInCodeHash }, select: PUBLIC });
    if (player) {
      const token = await this.issueToken(player.id);
      // Asked again, as a code that was replaced meanwhile must let no one in.
      if (await this.db.player.count({ where: { signInCodeHash } })) return { ...player, token };
      await this.revoke(player.id, [hashOf(token)]);
    }
    throw new Problem('unauthenticated', say('player.wrong-code'));
  }

  async issueToken(playerId: string, expiresAt?: Date): Promise<string> {
    const token = newToken(PLAYER_TOKEN_PREFIX);
    this.callers.expect(token);
    await this.db.token.create({ data: { hash: hashOf(token), playerId, createdAt: new Date(), expiresAt } });
    const spare = await this.db.token.findMany({
      // After the clock steps back, the new token looks the oldest.
      where: { playerId, hash: { not: hashOf(token) } },
      orderBy: { createdAt: 'desc' },
      skip: MOST_TOKENS - 1,
    });
    if (spare.length)
      await this.revoke(
        playerId,
        spare.map(({ hash }) => hash),
      );
    return token;
  }

  /** Ends the given tokens of a player, or all of them. */
  async revoke(playerId: string, hashes?: string[]): Promise<void> {
    await this.db.token.deleteMany({ where: { playerId, hash: { in: hashes } } });
    this.callers.forget(playerId);
  }

  read(caller: PlayerCaller): Promise<PlayerDto> {
    return ownProfile(this.db, caller);
  }

  rename({ id }: PlayerCaller, name?: string): Promise<PlayerDto> {
    return this.update(id, { name });
  }

  async renewSignInCode({ id, siteId }: PlayerCaller): Promise<SignInCodeDto> {
    if (siteId) throw new Problem('forbidden', say('player.site-signs-in'));
    const signInCode = newSignInCode();
    await this.update(id, { signInCodeHash: hashOf(signInCode) });
    return { signInCode };
  }

  private update(id: string, data: Prisma.PlayerUpdateInput): Promise<PlayerDto> {
    return this.db.player.update({ where: { id }, data, select: PUBLIC }).catch((error: unknown) => {
      throw isVanished(error) ? tokenNotValid() : error;
    });
  }
}
