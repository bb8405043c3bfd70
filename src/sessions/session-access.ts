import { Injectable } from '@nestjs/common';
import { say } from '../domain/sentence.js';
import type { PlayerOrSite, PlayerCaller } from '../platform/access/callers.js';
import { notFound, Problem } from '../platform/problem.js';
import { AssignmentGate } from './assignment-gate.js';
import type { ClassRole } from './class-role.js';
import { DailyGate } from './daily-gate.js';
import { MatchGate } from './match-gate.js';
import { hasSeat, isClassGame, isDaily, isMatch, isRanked, type Session } from './session.js';
import { SessionStore } from './store/session.store.js';

/** Who may read a session, move in it and take advice in it. Who may take a seat is decided in `seating`. */
@Injectable()
export class SessionAccess {
  constructor(
    private readonly store: SessionStore,
    private readonly assignmentGate: AssignmentGate,
    private readonly matchGate: MatchGate,
    private readonly dailyGate: DailyGate,
  ) {}

  async read(caller: PlayerOrSite, id: string): Promise<Session> {
    const session = await this.store.read(id);
    await this.requireReadAccess(caller, session);
    return session;
  }

  /** Members may read a class game, but what the coach says of it is for the teacher to reveal. */
  async readForCoach(caller: PlayerOrSite, id: string): Promise<Session> {
    const session = await this.read(caller, id);
    if (isClassGame(session)) await this.requireClassGameTeacher(caller, session);
    return session;
  }

  /**
   * A session is for its players, their site's key and, in an assignment or a match, the teacher. A class game or a
   * tournament's game is for members too.
   */
  async requireReadAccess(caller: PlayerOrSite, session: Session): Promise<void> {
    if (caller.kind === 'site' ? session.siteId === caller.id : hasSeat(session, caller.id)) return;
    const role = await this.findRole(caller, session);
    const isForWholeClass = isClassGame(session) || session.tournamentId !== null;
    if (!role || (role === 'pupil' && !isForWholeClass)) notFound('session');
  }

  /** Throws unless the coach may tell the caller anything about this game while it is played. */
  async requireAdviceAllowed(caller: PlayerOrSite, session: Session): Promise<void> {
    if (isRanked(session)) throw new Problem('forbidden', say('coach.ranked'));
    if (isDaily(session)) throw new Problem('forbidden', say('coach.daily'));
    if (session.assignmentId && (await this.assignmentGate.forbidsAdvice(session.assignmentId, session.id)))
      throw new Problem('forbidden', say('coach.no-advice'));
    if (!isMatch(session) || caller.kind === 'site') return;
    // A classmate who is watching could pass it on.
    if (hasSeat(session, caller.id) || (await this.findRole(caller, session)) !== 'teacher')
      throw new Problem('forbidden', say('coach.match'));
  }

  /** Returns the player whose seats the caller plays. In a class game, every teacher plays for the one who began it. */
  async requireSeatHolder(caller: PlayerCaller, session: Session): Promise<string> {
    if (!isClassGame(session)) return hasSeat(session, caller.id) ? caller.id : this.refuseOnlooker(caller, session);
    await this.requireClassGameTeacher(caller, session);
    return session.seats[0]!.playerId!;
  }

  /** Throws if an unfinished game's time is up, or its lesson is paused. The rules refuse a move in a finished game. */
  async checkMayMoveNow(caller: PlayerCaller, session: Session): Promise<void> {
    if (session.result) return;
    if (isDaily(session)) await this.dailyGate.checkTime(session.id);
    if (!session.assignmentId) return;
    if (session.hardClose) await this.assignmentGate.checkTime(session.assignmentId);
    await this.assignmentGate.checkNotPaused(caller, session.assignmentId);
  }

  async requireClassGameTeacher(caller: PlayerOrSite, session: Session): Promise<void> {
    if ((await this.findRole(caller, session)) === 'teacher') return;
    await this.requireReadAccess(caller, session);
    throw new Problem('forbidden', say('class.teacher-only'));
  }

  async refuseOnlooker(caller: PlayerOrSite, session: Session): Promise<never> {
    await this.requireReadAccess(caller, session);
    throw new Problem('forbidden', say('session.no-seat'));
  }

  /** The caller's part in the class whose assignment or match this is. Undefined if they have none, or there is no class. */
  async findRole(caller: PlayerOrSite, { assignmentId, classId }: Session): Promise<ClassRole | undefined> {
    if (assignmentId) return this.assignmentGate.findRole(caller, assignmentId);
    return classId ? this.matchGate.findRole(caller, classId) : undefined;
  }
}
