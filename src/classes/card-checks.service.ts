import { Injectable } from '@nestjs/common';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { hashSecret, normaliseCode } from '../platform/access/secrets.js';
import { Database } from '../platform/database/database.js';
import { findTextFault } from '../platform/http/fields/text.js';
import { checkEntries } from './check-entries.js';
import { readRegister } from './register.js';
import { requireTeacher } from './roles.js';

const LONGEST_CODE = 100;

@Injectable()
export class CardChecksService {
  constructor(private readonly db: Database) {}

  /** For each code, whether it is the current sign-in code of one of the class's members. */
  async checkCodes(caller: PlayerOrSite, classId: string, signInCodes: string[]): Promise<boolean[]> {
    await requireTeacher(this.db, caller, classId);
    checkEntries('signInCodes', signInCodes, (code, field) => findTextFault(code, field, LONGEST_CODE));
    const memberIds = (await readRegister(this.db, classId)).map(({ playerId }) => playerId);
    const players = await this.db.player.findMany({
      where: { id: { in: memberIds } },
      select: { signInCodeHash: true },
    });
    const currentHashes = new Set(players.map(({ signInCodeHash }) => signInCodeHash));
    return signInCodes.map((code) => currentHashes.has(hashSecret(normaliseCode(code))));
  }
}
