import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { v7 as uuid } from 'uuid';
import { refuseRetiredPreset } from '../catalogue/catalogue.js';
import { findCustomPresets } from '../catalogue/custom-presets/find-presets.js';
import { SolverQuota } from '../catalogue/solver-quota.js';
import { deleteAssignments, runDeletion } from '../classes/deletion.store.js';
import { withClassLocked } from '../classes/locking.js';
import { requireClassAccess, requireTeacher } from '../classes/roles.js';
import { say } from '../domain/sentence.js';
import type { PlayerOrSite } from '../platform/access/callers.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { getRowId, decodeCursor, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import { enforceLimit, Problem } from '../platform/problem.js';
import type { Reader } from '../platform/reader.js';
import { toAssignmentDtos } from './assignment-view.js';
import type { AssignmentDto, AssignmentListDto, NewAssignmentDto } from './assignments.dto.js';
import { refuseIfExternalIdTaken } from './external-ids.js';
import { findOwnAssignments, listOwnAssignments } from './own-assignments.store.js';
import { requireAssignmentAccess, requireAssignmentTeacher } from './roles.js';
import { countMarkedQuestions, getAssignmentSetup, parseSettings, type AssignmentSettings } from './settings.js';

const MOST_ASSIGNMENTS = 1000;

/** Adds assignments, and returns their ids. The caller must have locked the class. */
export async function addAssignments(tx: Transaction, classId: string, all: AssignmentSettings[]): Promise<string[]> {
  enforceLimit(MOST_ASSIGNMENTS, (await tx.assignment.count({ where: { classId } })) + all.length, 'limit.assignments');
  const data = all.map((settings) => ({
    ...settings,
    markedQuestions: countMarkedQuestions(settings),
    hasHiddenTheory: !settings.showTheory,
    id: uuid(),
    classId,
    revision: 1,
    createdAt: new Date(),
  }));
  await tx.assignment.createMany({ data }).catch(refuseIfExternalIdTaken);
  return data.map(getRowId);
}

@Injectable()
export class AssignmentsService {
  constructor(
    private readonly db: Database,
    private readonly solverQuota: SolverQuota,
  ) {}

  async create(caller: PlayerOrSite, classId: string, asked: NewAssignmentDto, reader: Reader): Promise<AssignmentDto> {
    await requireTeacher(this.db, caller, classId);
    const customPresets = await findCustomPresets(this.db, caller.siteId, [asked.preset]);
    // Questions may still follow up the games that were played with a retired preset.
    if (asked.games !== 0) refuseRetiredPreset(asked, customPresets);
    return (await this.createMany(caller, classId, [parseSettings(asked, reader, customPresets)], reader))[0]!;
  }

  /** Creates all of these assignments, or none if any is refused. */
  async createMany(
    caller: PlayerOrSite,
    classId: string,
    all: AssignmentSettings[],
    reader: Reader,
  ): Promise<AssignmentDto[]> {
    for (const settings of new Map(all.map((settings) => [JSON.stringify(settings.rules), settings])).values())
      await this.solverQuota.admit(caller.id, getAssignmentSetup(settings));
    const added = await withClassLocked(this.db, classId, [], async (tx, { archived }) => {
      // The caller may have stopped teaching the class while the solver was busy.
      await requireTeacher(tx, caller, classId);
      if (archived) throw new Problem('class-archived', say('class.archived-assignment'));
      return findOwnAssignments(this.db, caller, await addAssignments(tx, classId, all), tx);
    });
    return toAssignmentDtos(this.db, caller, added, reader);
  }

  async list(caller: PlayerOrSite, classId: string, query: PageQueryDto, reader: Reader): Promise<AssignmentListDto> {
    await requireClassAccess(this.db, caller, classId);
    const page = { classId, beforeId: decodeCursor(query, isUUID), limit: query.limit + 1 };
    const views = await toAssignmentDtos(this.db, caller, await listOwnAssignments(this.db, caller, page), reader);
    return buildPage(views, query, getRowId, (view) => view);
  }

  async read(caller: PlayerOrSite, id: string, reader: Reader): Promise<AssignmentDto> {
    return (await toAssignmentDtos(this.db, caller, [await requireAssignmentAccess(this.db, caller, id)], reader))[0]!;
  }

  async delete(caller: PlayerOrSite, id: string): Promise<void> {
    await requireAssignmentTeacher(this.db, caller, id);
    await runDeletion(this.db, (tx) => deleteAssignments(tx, { id }));
  }
}
