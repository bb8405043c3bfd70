import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { renamePlayer } from './rename-player.js';
import { say } from '../domain/sentence.js';
import { Prisma } from '../generated/prisma/client.js';
import { tokenNotValid } from '../platform/access/access.js';
import { Callers, type Caller, type PlayerCaller } from '../platform/access/callers.js';
import { hashOf, newSignInCode, newToken, PLAYER_TOKEN_PREFIX } from '../platform/access/secrets.js';
import { HOUR_MS } from '../platform/time.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { notFound, Problem } from '../platform/problem.js';
import { Settings } from '../platform/settings.js';
import { AccountLocks, type OwnChange } from './account-locks.js';
import { newNickname } from './nicknames.js';
import type { NicknameDto, PlayerDto, SignedInDto, SignInCodeDto } from './players.dto.js';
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
    this.callers.expect(token);
    const data = { ...newPlayer(this.clock, name), tokens: { create: { hash: hashOf(token), createdAt: new Date() } } };
    return { ...(await this.db.player.create({ data, select: PUBLIC })), token };
  }

  async signIn(code: string): Promise<SignedInDto> {
    // The lock keeps out a code that is being replaced.
    const signedIn = await this.addToken<PlayerDto>(
      Prisma.sql`SELECT id, name FROM players WHERE sign_in_code_hash = ${hashOf(code)} FOR SHARE`,
    );
    if (!signedIn) throw new Problem('unauthenticated', say('player.wrong-code'));
    return signedIn;
  }

  async issueToken(playerId: string, expiresAt?: Date): Promise<string> {
    return (await this.addToken(Prisma.sql`SELECT ${playerId}::uuid AS id`, expiresAt))!.token;
  }

  async revoke(playerId: string, hashes: string[] | { not: string }): Promise<void> {
    await this.db.token.deleteMany({ where: { playerId, hash: Array.isArray(hashes) ? { in: hashes } : hashes } });
    this.callers.forget(playerId);
  }

  read(caller: PlayerCaller): Promise<PlayerDto> {
    return ownProfile(this.db, caller);
  }

  rename(caller: PlayerCaller, name?: string): Promise<PlayerDto> {
    if (name === undefined) return this.read(caller);
    return this.change(caller.id, 'name', (tx) => renamePlayer(tx, caller.id, name));
  }

  /** The admin's answer to a rude name. */
  nickname(id: string): Promise<NicknameDto> {
    return this.db.$transaction(async (tx) => {
      if (!(await tx.player.updateMany({ where: { id }, data: { nicknamed: true } })).count) notFound('player');
      return { name: (await renamePlayer(tx, id, newNickname())).name };
    });
  }

  /** Every other device is signed out, since any of them may have used the old code. */
  async renewSignInCode({ id, siteId, tokenHash }: PlayerCaller): Promise<SignInCodeDto> {
    if (siteId) throw new Problem('forbidden', say('player.site-signs-in'));
    const signInCode = newSignInCode();
    const data = { signInCodeHash: hashOf(signInCode) };
    await this.change(id, 'sign-in-code', async (tx) => {
      // Of two devices that replace the code at once, the second has just been signed out by the first.
      if (!(await tx.token.count({ where: { hash: tokenHash } }))) throw tokenNotValid();
      await tx.player.update({ where: { id }, data });
      await tx.token.deleteMany({ where: { playerId: id, hash: { not: tokenHash } } });
    });
    this.callers.forget(id);
    return { signInCode };
  }

  /** For the player whom `query` gives, if any. It is one statement, since a whole class signs in at once. */
  private async addToken<Player extends { id: string }>(
    query: Prisma.Sql,
    expiresAt?: Date,
  ): Promise<(Player & { token: string }) | undefined> {
    const token = newToken(PLAYER_TOKEN_PREFIX);
    const [row] = await this.db.$queryRaw<{ player: Player; ended: boolean }[]>`
      WITH player AS (${query}), added AS (
        INSERT INTO tokens (hash, player_id, created_at, expires_at)
        SELECT ${hashOf(token)}, id, ${new Date()}::timestamp, ${expiresAt ?? null}::timestamp FROM player
      ), ended AS (
        DELETE FROM tokens WHERE hash = ANY (ARRAY(
          SELECT hash FROM tokens WHERE player_id = (SELECT id FROM player) ORDER BY created_at DESC OFFSET ${MOST_TOKENS - 1}
        )) RETURNING hash
      )
      SELECT to_json(player) AS player, EXISTS (SELECT FROM ended) AS ended FROM player`;
    if (!row) return undefined;
    this.callers.expect(token);
    if (row.ended) this.callers.forget(row.player.id);
    return { ...row.player, token };
  }

  /** The row is locked first, so that a rename cannot slip in behind a teacher's. */
  private change<T>(id: string, change: OwnChange, write: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.db.$transaction(async (tx) => {
      const [player] = await tx.$queryRaw<{ nicknamed: boolean; siteAllows: boolean | null }[]>`
        SELECT nicknamed, (SELECT players_may_rename FROM sites WHERE id = site_id) AS "siteAllows"
        FROM players WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
      if (!player) throw tokenNotValid();
      if (change === 'name' && player.nicknamed) throw new Problem('forbidden', say('player.nicknamed'));
      if (change === 'name' && player.siteAllows === false) throw new Problem('forbidden', say('player.site-names'));
      await this.locks.check(tx, id, change);
      return write(tx);
    });
  }
}
