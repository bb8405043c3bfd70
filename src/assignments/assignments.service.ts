import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { MAX, v7 as uuid } from 'uuid';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { deleteAssignments, runDeletion } from '../classes/deletion.store.js';
import { withClassLocked } from '../classes/locking.js';
import { entryOf } from '../classes/register.js';
import { classSeen, classTaught, currencyOf } from '../classes/roles.js';
import { say } from '../domain/sentence.js';
import { Prisma, type Assignment } from '../generated/prisma/client.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database, type Transaction } from '../platform/database/database.js';
import {
  DEADLOCK,
  FOREIGN_KEY_VIOLATION,
  RESTRICT_VIOLATION,
  retrying,
  sqlState,
} from '../platform/database/errors.js';
import { idOf, keyAfter, pageOf, type PageQueryDto } from '../platform/http/lists.dto.js';
import { validated } from '../platform/http/validation.js';
import { namesVersion } from '../platform/http/versions.js';
import { invalidField, keepWithin, notFound, Problem } from '../platform/problem.js';
import { inCurrency, type Reader } from '../platform/reader.js';
import { assignmentViews } from './assignment-view.js';
import {
  NewAssignmentDto,
  type AllowanceDto,
  type AssignmentChangeDto,
  type AssignmentDto,
  type AssignmentListDto,
  type NewAllowanceDto,
} from './assignments.dto.js';
import { checkStaysClosed } from './contests/contest-terms.js';
import { MarkWatchers } from './lessons/mark-watchers.js';
import { checkAnsweredStay, questionsOf } from './lessons/questions.js';
import { assignmentSeen, assignmentTaught, readAssignments, type OwnAssignment } from './roles.js';
import { asAsked, checkAttempts, checkTimes, setupOf, termsAsked, type Terms } from './terms.js';
import { readyWordsIn } from './units/ready-words.js';

const MOST_ASSIGNMENTS = 1000;

/** An assignment as if it had been set with these changes. Another game or preset starts from its own rules. */
function askedAnew(old: Assignment, changes: AssignmentChangeDto): NewAssignmentDto {
  const sameGame = (changes.game ?? old.game) === old.game;
  const preset = changes.preset ?? (sameGame ? old.preset : undefined);
  const rules = changes.rules ?? (sameGame && preset === old.preset ? old.rules : undefined);
  const metric = changes.metric ?? (sameGame ? old.metric : undefined);
  const marking = { ...(old.marking as object), ...given(changes.marking ?? {}) };
  return validated(NewAssignmentDto, { ...asAsked(old), ...given(changes), preset, rules, marking, metric });
}

const given = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** Attempts refer to the revision, so a constraint judges even one that is begun at this moment. */
function checkUnplayed(error: unknown): never {
  const state = sqlState(error);
  if (state !== RESTRICT_VIOLATION && state !== FOREIGN_KEY_VIOLATION) throw error;
  throw new Problem('assignment-played', say('assignment.played'));
}

/** Adds to a class that is locked, and gives the new ids. */
export async function addAssignments(
  tx: Transaction,
  classId: string,
  all: Terms[],
  reader: Reader,
): Promise<string[]> {
  keepWithin(MOST_ASSIGNMENTS, (await tx.assignment.count({ where: { classId } })) + all.length, 'limit.assignments');
  const found = await tx.class.findUniqueOrThrow({ where: { id: classId }, include: { site: true } });
  const teacher = inCurrency(reader, currencyOf(found));
  const data = all.map((terms) => ({
    ...terms,
    readyWords: readyWordsIn(terms, teacher),
    id: uuid(),
    classId,
    revision: 1,
    createdAt: new Date(),
  }));
  await tx.assignment.createMany({ data });
  return data.map(idOf);
}

@Injectable()
export class AssignmentsService {
  constructor(
    private readonly db: Database,
    private readonly solverQuota: SolverQuota,
    private readonly watchers: MarkWatchers,
  ) {}

  async create(caller: PlayerOrSite, classId: string, asked: NewAssignmentDto, reader: Reader): Promise<AssignmentDto> {
    await classTaught(this.db, caller, classId);
    return (await this.set(caller, classId, [termsAsked(asked, reader)], reader))[0]!;
  }

  /** Sets all of these or none, in a class that the caller teaches. */
  async set(caller: PlayerOrSite, classId: string, all: Terms[], reader: Reader): Promise<AssignmentDto[]> {
    for (const terms of new Map(all.map((terms) => [JSON.stringify(terms.rules), terms])).values())
      await this.solverQuota.admit(caller.id, setupOf(terms));
    return withClassLocked(this.db, classId, [], async (tx) => {
      const ids = await addAssignments(tx, classId, all, reader);
      const added = await readAssignments(tx, caller, Prisma.sql`a.id = ANY (${ids}::uuid[]) ORDER BY a.id`);
      return assignmentViews(tx, caller, added, reader);
    });
  }

  async list(caller: PlayerOrSite, classId: string, query: PageQueryDto, reader: Reader): Promise<AssignmentListDto> {
    await classSeen(this.db, caller, classId);
    const page = Prisma.sql`a.class_id = ${classId}::uuid AND a.id < ${keyAfter(query, isUUID) ?? MAX}::uuid
      ORDER BY a.id DESC LIMIT ${query.limit + 1}`;
    const views = await assignmentViews(this.db, caller, await readAssignments(this.db, caller, page), reader);
    return pageOf(views, query, idOf, (view) => view);
  }

  async read(caller: PlayerOrSite, id: string, reader: Reader): Promise<AssignmentDto> {
    return this.view(caller, await assignmentSeen(this.db, caller, id), reader);
  }

  /** Changes take turns, so each is judged against the one before, and none undoes another. */
  async change(
    caller: PlayerOrSite,
    id: string,
    changes: AssignmentChangeDto,
    reader: Reader,
    ifMatch?: string,
  ): Promise<AssignmentDto> {
    const teacher = inCurrency(reader, currencyOf((await assignmentTaught(this.db, caller, id)).class));
    const changed = await retrying([DEADLOCK], () =>
      this.watchers.around({ assignmentId: id }, async (tx) => {
        await tx.$executeRaw`SELECT FROM assignments WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
        const old = (await tx.assignment.findUnique({ where: { id } })) ?? notFound('assignment');
        if (ifMatch !== undefined && !namesVersion(ifMatch, old))
          throw new Problem('stale-version', say('assignment.stale', { version: old.version }));
        const flips = (['sameDice', 'hardClose'] as const).some((field) => changes[field] === !old[field]);
        if (flips && (await tx.attempt.findFirst({ where: { assignmentId: id } })))
          throw new Problem('assignment-played', say('contest.played'));
        checkStaysClosed(old, changes);
        const terms = termsAsked(askedAnew(old, changes), reader, questionsOf(old));
        await this.solverQuota.admit(caller.id, setupOf(terms));
        const differs = (...fields: string[]): boolean =>
          fields.some((field) => !isDeepStrictEqual(Reflect.get(terms, field), Reflect.get(old, field)));
        const [newRules, newContest] = [differs('game', 'preset', 'rules'), differs('sameDice', 'hardClose')];
        const answered = await tx.answer.groupBy({ by: 'questionId', where: { assignmentId: id } });
        checkAnsweredStay(
          questionsOf(old),
          terms.questions,
          answered.map(({ questionId }) => questionId),
          newRules,
        );
        const version = old.version + Number(differs(...Object.keys(terms)));
        const readyWords = readyWordsIn(terms, teacher, old.readyWords);
        const data = { ...terms, readyWords, version, revision: old.revision + Number(newRules || newContest) };
        await tx.assignment.update({ where: { id }, data }).catch(checkUnplayed);
        return assignmentSeen(tx, caller, id);
      }),
    );
    return this.view(caller, changed, reader);
  }

  async delete(caller: PlayerOrSite, id: string): Promise<void> {
    await assignmentTaught(this.db, caller, id);
    await runDeletion(this.db, (tx) => deleteAssignments(tx, { id }));
  }

  async allow(caller: PlayerOrSite, id: string, playerId: string, asked: NewAllowanceDto): Promise<AllowanceDto> {
    const { classId, opensAt, games, hardClose } = await assignmentTaught(this.db, caller, id);
    await entryOf(this.db, classId, playerId);
    const { attempts = null, excused = false } = asked;
    const allowance = { closesAt: asked.closesAt ? new Date(asked.closesAt) : null, attempts, excused };
    if (hardClose && allowance.closesAt) throw invalidField('closesAt', say('contest.one-deadline'));
    checkTimes(opensAt, allowance.closesAt);
    checkAttempts(games, attempts, 'attempts');
    const key = { assignmentId: id, playerId };
    await this.watchers.around(key, (tx) =>
      tx.allowance.upsert({
        where: { assignmentId_playerId: key },
        create: { ...key, ...allowance },
        update: allowance,
      }),
    );
    return allowance;
  }

  async clearAllowance(caller: PlayerOrSite, id: string, playerId: string): Promise<void> {
    const { classId } = await assignmentTaught(this.db, caller, id);
    await entryOf(this.db, classId, playerId);
    const key = { assignmentId: id, playerId };
    await this.watchers.around(key, (tx) => tx.allowance.deleteMany({ where: key }));
  }

  private async view(caller: PlayerOrSite, assignment: OwnAssignment, reader: Reader): Promise<AssignmentDto> {
    return (await assignmentViews(this.db, caller, [assignment], reader))[0]!;
  }
}
