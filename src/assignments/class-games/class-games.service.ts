import { Injectable } from '@nestjs/common';
import { CoachService } from '../../coach/coach.service.js';
import { say } from '../../domain/sentence.js';
import type { PlayerCaller, PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { BATCH_SIZE, processEach } from '../../platform/jobs/batches.js';
import { Job } from '../../platform/jobs/job.js';
import { Problem } from '../../platform/problem.js';
import type { Reader } from '../../platform/reader.js';
import { HOUR_MS } from '../../platform/time.js';
import { Seating } from '../../sessions/seating/seating.js';
import { toSessionDto } from '../../sessions/session-view.js';
import { buildResignationCommit, isClassGame, type Session } from '../../sessions/session.js';
import type { SessionDto } from '../../sessions/sessions.dto.js';
import { SessionAccess } from '../../sessions/session-access.js';
import { SessionStore } from '../../sessions/store/session.store.js';
import { PaceService } from '../pace/pace.service.js';
import { requireAssignmentTeacher } from '../roles.js';
import type { VerdictDto } from './class-games.dto.js';

/** A class game opens over each member's lesson, so one that is forgotten should end before they do their homework. */
const LONGEST_IDLE_MS = HOUR_MS / 2;

@Injectable()
export class ClassGamesService {
  constructor(
    private readonly db: Database,
    private readonly seating: Seating,
    private readonly access: SessionAccess,
    private readonly store: SessionStore,
    private readonly pace: PaceService,
    private readonly coach: CoachService,
  ) {}

  async start(caller: PlayerCaller, assignmentId: string): Promise<SessionDto> {
    const { classGameId: lastId } = await requireAssignmentTeacher(this.db, caller, assignmentId);
    const { session } = await this.seating.createClassGame(caller, assignmentId);
    await this.pace.store(assignmentId, { classGameId: session.id });
    if (lastId) await this.resignGame(lastId);
    return toSessionDto(session);
  }

  /** For any teacher or member of its class. */
  async read(caller: PlayerOrSite, id: string): Promise<Session> {
    const session = await this.access.read(caller, id);
    if (!isClassGame(session)) throw new Problem('forbidden', say('class-game.other-game'));
    return session;
  }

  async readForTeacher(caller: PlayerOrSite, id: string): Promise<Session> {
    const session = await this.read(caller, id);
    await this.access.requireClassGameTeacher(caller, session);
    return session;
  }

  async readVerdict(caller: PlayerOrSite, id: string, reader: Reader): Promise<VerdictDto> {
    return { lastChoice: await this.coach.judgeLastChoice(caller.id, await this.readForTeacher(caller, id), reader) };
  }

  /** Ends each idle game and takes it off its assignment, so that members' pages stop asking for it. */
  @Job({ pauseMs: 60_000, needsTrustedClock: true })
  async retireIdleGames(now: Date): Promise<void> {
    const assignments = await this.db.assignment.findMany({
      where: { classGameId: { not: null } },
      select: { id: true, classGameId: true },
      orderBy: { classGameId: 'asc' },
      take: BATCH_SIZE,
    });
    const updatedAt = { gt: new Date(+now - LONGEST_IDLE_MS) };
    await processEach(assignments, async ({ id, classGameId }) => {
      if (await this.db.session.count({ where: { id: classGameId!, updatedAt } })) return;
      await this.resignGame(classGameId!);
      // The teacher may have started another meanwhile.
      await this.db.assignment.updateMany({
        where: { id, classGameId },
        data: { classGameId: null, paceVersion: { increment: 1 } },
      });
    });
  }

  private async resignGame(id: string): Promise<void> {
    // The game is gone if the teacher who began it has been erased.
    if (!(await this.db.session.count({ where: { id } }))) return;
    await this.store.change(id, buildResignationCommit);
  }
}
