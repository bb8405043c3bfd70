import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { renamePlayer } from './rename-player.js';
import { say } from '../domain/sentence.js';
import type { Prisma } from '../generated/prisma/client.js';
import { createBadTokenProblem } from '../platform/access/access.js';
import { Callers, type Caller, type PlayerCaller } from '../platform/access/callers.js';
import { hashSecret, newSignInCode, newToken, PLAYER_TOKEN_PREFIX } from '../platform/access/secrets.js';
import { lockRows } from '../platform/database/row-locks.store.js';
import { HOUR_MS } from '../platform/time.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { notFound, Problem } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { AccountLocks, type OwnChange } from './account-locks.js';
import { newNickname } from './nicknames.js';
import type { NicknameDto, PlayerDto, SignedInDto, SignInCodeDto } from './players.dto.js';
import { readOwnProfile, PROFILE_FIELDS } from './profile.js';
import { insertToken } from './tokens.store.js';

/** A token that a site asks for is the only kind that expires. */
export const SITE_TOKEN_LIFE_MS = 12 * HOUR_MS;

export function newPlayer(clock: Clock, name = newNickname()): Prisma.PlayerCreateManyInput {
  return { id: randomUUID(), name, createdAt: new Date(), lastSeenAt: clock.readActivityTime() };
}

@Injectable()
export class PlayersService {
  constructor(
    private readonly db: Database,
    private readonly callers: Callers,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly locks: AccountLocks,
  ) {}

  checkSignUp({ kind }: Caller): void {
    if (this.settings.PUBLIC_SIGN_UP || kind === 'admin') return;
    const code = kind === 'anonymous' || kind === 'unknown' ? 'unauthenticated' : 'forbidden';
    throw new Problem(code, say('player.no-sign-up'));
  }

  async signUp(caller: Caller, name?: string): Promise<SignedInDto> {
    this.checkSignUp(caller);
    const token = newToken(PLAYER_TOKEN_PREFIX);
    this.callers.noteIssuedToken(token);
    const data = {
      ...newPlayer(this.clock, name),
      tokens: { create: { hash: hashSecret(token), createdAt: new Date() } },
    };
    return { ...(await this.db.player.create({ data, select: PROFILE_FIELDS })), token };
  }

  async signIn(code: string): Promise<SignedInDto> {
    const signedIn = await this.addToken({ signInCodeHash: hashSecret(code) });
    if (!signedIn) throw new Problem('unauthenticated', say('player.wrong-code'));
    return signedIn;
  }

  async issueToken(playerId: string, expiresAt?: Date): Promise<string> {
    return (await this.addToken({ id: playerId }, expiresAt))!.token;
  }

  /** With no `hashes`, it ends all of the player's tokens. */
  async revokeTokens(playerId: string, hashes?: string[] | { not: string }): Promise<void> {
    await this.db.token.deleteMany({ where: { playerId, hash: Array.isArray(hashes) ? { in: hashes } : hashes } });
    this.callers.forgetTokens(playerId);
  }

  read(caller: PlayerCaller): Promise<PlayerDto> {
    return readOwnProfile(this.db, caller);
  }

  rename(caller: PlayerCaller, name?: string): Promise<PlayerDto> {
    if (name === undefined) return this.read(caller);
    return this.change(caller.id, 'name', (tx) => renamePlayer(tx, caller.id, name));
  }

  /** Lets the admin replace a rude public name with a nickname, which the player then cannot change. */
  giveNickname(id: string): Promise<NicknameDto> {
    return this.db.$transaction(async (tx) => {
      if (!(await tx.player.updateMany({ where: { id }, data: { nicknamed: true } })).count) notFound('player');
      return { name: (await renamePlayer(tx, id, newNickname())).name };
    });
  }

  /**
   * Replaces the sign-in code. It also signs out every other device and deletes the player's unused invitations, since
   * whoever had the old code may have made them.
   */
  async renewSignInCode({ id, siteId, tokenHash }: PlayerCaller): Promise<SignInCodeDto> {
    if (siteId) throw new Problem('forbidden', say('player.site-signs-in'));
    const signInCode = newSignInCode();
    const data = { signInCodeHash: hashSecret(signInCode) };
    await this.change(id, 'sign-in-code', async (tx) => {
      // Of two devices that replace the code at once, the second has just been signed out by the first.
      if (!(await tx.token.count({ where: { hash: tokenHash } }))) throw createBadTokenProblem();
      await tx.player.update({ where: { id }, data });
      await tx.token.deleteMany({ where: { playerId: id, hash: { not: tokenHash } } });
      await tx.invitation.deleteMany({ where: { inviterId: id } });
    });
    this.callers.forgetTokens(id);
    return { signInCode };
  }

  private async addToken(
    player: { id: string } | { signInCodeHash: string },
    expiresAt?: Date,
  ): Promise<SignedInDto | undefined> {
    const token = newToken(PLAYER_TOKEN_PREFIX);
    const owner = await insertToken(this.db, player, { hash: hashSecret(token), expiresAt });
    if (!owner) return undefined;
    this.callers.noteIssuedToken(token);
    if (owner.lostOldestToken) this.callers.forgetTokens(owner.id);
    return { id: owner.id, name: owner.name, token };
  }

  /**
   * Runs a player's change to their own account, if it is allowed. The row is locked first, so a teacher's nickname
   * cannot land between the check and the write.
   */
  private change<T>(id: string, change: OwnChange, write: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.db.$transaction(async (tx) => {
      await lockRows(tx, 'players', [id], 'change');
      const player = await tx.player.findUnique({ where: { id }, include: { site: true } });
      if (!player) throw createBadTokenProblem();
      if (change === 'name' && player.nicknamed) throw new Problem('forbidden', say('player.nicknamed'));
      if (change === 'name' && player.site?.playersMayRename === false)
        throw new Problem('forbidden', say('player.site-names'));
      await this.locks.check(tx, id, change);
      return write(tx);
    });
  }
}
