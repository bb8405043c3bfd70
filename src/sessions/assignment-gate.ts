import type { GameSetup } from '../catalogue/catalogue.js';
import type { PlayerCaller, PlayerOrSite } from '../platform/access/callers.js';
import type { ClassRole } from './class-role.js';

/** The game that an assignment sets for one player. */
export interface Admission {
  assignmentId: string;
  setup: GameSetup;
  practice: boolean;
  unranked: boolean;
  sharedSeed?: string;
  hardClose?: boolean;
  realDice: boolean;
  /** Is put on the commit that seats the player, where `assignments` turns it into an attempt. A teacher's preview has none. */
  ticket?: object;
}

/** All that sessions ask about an assignment. The folder `assignments` answers. */
export abstract class AssignmentGate {
  /** Throws the reason if the player may not take a seat now. */
  abstract admit(caller: PlayerCaller, assignmentId: string): Promise<Admission>;
  /** Throws once a hard close has come. */
  abstract checkTime(assignmentId: string): Promise<void>;
  /** Throws if the caller is a member, and the teacher has paused the lesson. */
  abstract checkNotPaused(caller: PlayerCaller, assignmentId: string): Promise<void>;
  /** Undefined if the caller is not in the assignment's class. */
  abstract findRole(caller: PlayerOrSite, assignmentId: string): Promise<ClassRole | undefined>;
  /** The currency of the assignment's class, if the class has set one. */
  abstract findCurrency(assignmentId: string): Promise<string | undefined>;
  abstract forbidsAdvice(assignmentId: string, sessionId: string): Promise<boolean>;
}
