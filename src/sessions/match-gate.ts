import type { PlayerOrSite } from '../platform/access/callers.js';
import type { ClassRole } from './class-role.js';

/** All that sessions ask about the class in which a match is played. The folder `classes` answers. */
export abstract class MatchGate {
  /** Throws unless the caller may start games in the class. Returns those of these players who are its members. */
  abstract admit(caller: PlayerOrSite, classId: string, playerIds: string[]): Promise<string[]>;
  /** Undefined if the caller is not in the class. */
  abstract findRole(caller: PlayerOrSite, classId: string): Promise<ClassRole | undefined>;
}
