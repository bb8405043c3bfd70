import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { hashSecret, normaliseCode } from '../platform/access/secrets.js';
import { Database } from '../platform/database/database.js';
import { findTextFault } from '../platform/http/fields/text.js';
import { refuseFields } from '../platform/problem.js';
import { readRegister } from './register.js';
import { requireTeacher } from './roles.js';

const LONGEST_CODE = 100;

@Injectable()
export class CardChecksService {
  constructor(private readonly db: Database) {}

  /** For each code, whether it is the current sign-in code of one of the class's members. */
  async checkCodes(caller: PlayerOrSite, classId: string, signInCodes: string[]): Promise<boolean[]> {
    await requireTeacher(this.db, caller, classId);
    refuseFields(
      signInCodes.flatMap((code, index) => {
        const message = findTextFault(
          code,
          say('field.entry', { number: index + 1, list: 'signInCodes' }),
          LONGEST_CODE,
        );
        return message ? { field: `signInCodes.${index}`, message } : [];
      }),
    );
    const memberIds = (await readRegister(this.db, classId)).map(({ playerId }) => playerId);
    const players = await this.db.player.findMany({
      where: { id: { in: memberIds } },
      select: { signInCodeHash: true },
    });
    const currentHashes = new Set(players.map(({ signInCodeHash }) => signInCodeHash));
    return signInCodes.map((code) => currentHashes.has(hashSecret(normaliseCode(code))));
  }
}
