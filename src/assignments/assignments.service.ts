import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { setupAsked } from '../catalogue/catalogue.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { classSeen, classTaught } from '../classes/roles.js';
import { say } from '../domain/sentence.js';
import type { Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database } from '../platform/database/database.js';
import {
  CHECK_VIOLATION,
  DEADLOCK,
  FOREIGN_KEY_VIOLATION,
  RESTRICT_VIOLATION,
  retrying,
  sqlState,
} from '../platform/database/errors.js';
import { idOf, newestFirst, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { validated } from '../platform/http/validation.js';
import { invalidField, keepWithin, Problem } from '../platform/problem.js';
import { stageOf } from './terms.js';
import {
  NewAssignmentDto,
  type AssignmentChangeDto,
  type AssignmentDto,
  type AssignmentListDto,
} from './assignments.dto.js';
import { assignmentSeen, assignmentTaught } from './roles.js';

const MOST_ASSIGNMENTS = 1000;

type WithOwnAttempts = Assignment & { begun: { sessionId: string; finishedAt: Date | null }[] };
type Terms = Omit<Assignment, 'id' | 'classId' | 'revision' | 'createdAt' | 'rules'> & { rules: object };

const ownAttempts = ({
  id,
}: PlayerOrSite): { begun: { where: { playerId: string }; orderBy: { sessionId: 'desc' } } } => ({
  begun: { where: { playerId: id }, orderBy: { sessionId: 'desc' } },
});

function assignmentView(assignment: WithOwnAttempts): AssignmentDto {
  const { revision, begun, ...shown } = assignment;
  return {
    ...shown,
    rules: shown.rules as object,
    stage: stageOf(assignment),
    attemptsLeft: shown.attempts && Math.max(0, shown.attempts - begun.length),
    activeSessionId: begun.find(({ finishedAt }) => !finishedAt)?.sessionId ?? null,
  };
}

/** An assignment as if it had been set with these changes. Another game or preset starts from its own rules. */
function askedAnew(old: Assignment, changes: AssignmentChangeDto): NewAssignmentDto {
  const { title, game, attempts, opensAt, closesAt, advice, showTheory } = old;
  const sameGame = (changes.game ?? game) === game;
  const preset = changes.preset ?? (sameGame ? old.preset : undefined);
  const rules = changes.rules ?? (sameGame && preset === old.preset ? old.rules : undefined);
  const terms = {
    title,
    game,
    attempts,
    opensAt: opensAt?.toISOString(),
    closesAt: closesAt?.toISOString(),
    advice,
    showTheory,
  };
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return validated(NewAssignmentDto, { ...terms, ...Object.fromEntries(given), preset, rules });
}

// Constraints judge what two requests at once could each get past.

function checkDates(error: unknown): never {
  throw sqlState(error) === CHECK_VIOLATION ? invalidField('closesAt', say('assignment.closes-first')) : error;
}

function checkUnplayed(error: unknown): never {
  const state = sqlState(error);
  if (state !== RESTRICT_VIOLATION && state !== FOREIGN_KEY_VIOLATION) throw error;
  throw new Problem('assignment-played', say('assignment.played'));
}

@Injectable()
export class AssignmentsService {
  constructor(
    private readonly db: Database,
    private readonly solverQuota: SolverQuota,
  ) {}

  async create(caller: PlayerOrSite, classId: string, asked: NewAssignmentDto): Promise<AssignmentDto> {
    await classTaught(this.db, caller, classId);
    const set = await this.db.assignment.count({ where: { classId } });
    keepWithin(MOST_ASSIGNMENTS, set + 1, 'limit.assignments');
    const data = { ...(await this.terms(caller, asked)), id: uuid(), classId, revision: 1, createdAt: new Date() };
    return assignmentView({ ...(await this.db.assignment.create({ data }).catch(checkDates)), begun: [] });
  }

  async list(caller: PlayerOrSite, classId: string, query: PageQueryDto): Promise<AssignmentListDto> {
    await classSeen(this.db, caller, classId);
    const page = { ...newestFirst({ classId }, query), include: ownAttempts(caller) };
    return pageOf(await this.db.assignment.findMany(page), query, idOf, assignmentView);
  }

  async read(caller: PlayerOrSite, id: string): Promise<AssignmentDto> {
    await assignmentSeen(this.db, caller, id);
    return assignmentView(await this.db.assignment.findUniqueOrThrow({ where: { id }, include: ownAttempts(caller) }));
  }

  async change(caller: PlayerOrSite, id: string, changes: AssignmentChangeDto): Promise<AssignmentDto> {
    const old = await assignmentTaught(this.db, caller, id);
    const { game, preset, rules, ...rest } = await this.terms(caller, askedAnew(old, changes));
    const sameRules = isDeepStrictEqual([game, preset, rules], [old.game, old.preset, old.rules]);
    // Only what was asked for is written, so that changes made at once do not undo each other.
    const asked = Object.entries(rest).filter(([field]) => Reflect.get(changes, field) !== undefined);
    const data = {
      ...Object.fromEntries(asked),
      ...(!sameRules && { game, preset, rules, revision: { increment: 1 } }),
    };
    return assignmentView(
      await this.db.assignment
        .update({ where: { id }, data, include: ownAttempts(caller) })
        .catch(checkDates)
        .catch(checkUnplayed),
    );
  }

  async delete(caller: PlayerOrSite, id: string): Promise<void> {
    await assignmentTaught(this.db, caller, id);
    await retrying([DEADLOCK], () => this.db.assignment.deleteMany({ where: { id } }));
  }

  private async terms(caller: PlayerOrSite, asked: NewAssignmentDto): Promise<Terms> {
    const { title, attempts = null, advice = false, showTheory = true } = asked;
    const [opensAt = null, closesAt = null] = [asked.opensAt, asked.closesAt].map((time) =>
      time ? new Date(time) : null,
    );

    const setup = setupAsked(asked);
    await this.solverQuota.admit(caller.id, setup);
    const { game, preset, rules } = setup;
    return { title, game: game.id, preset, rules, attempts, opensAt, closesAt, advice, showTheory };
  }
}
