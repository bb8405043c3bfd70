import { Injectable } from '@nestjs/common';
import { requireGame } from '../../catalogue/catalogue.js';
import { readRegister, type RegisterEntry } from '../../classes/register.js';
import { Insights } from '../../domain/lessons/insights.js';
import type { Cell } from '../../domain/lessons/teaching.js';
import type { Assignment } from '../../generated/prisma/client.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { HistoryWorkers } from '../../sessions/history/history-workers.js';
import { requireAssignmentTeacher } from '../roles.js';
import { readAttemptBatches } from './batches.js';
import { formatCsvHeader, type CsvStyle } from './csv.js';
import * as jobs from './jobs.js';
import type { InsightsDto } from './reports.dto.js';

const formatNumberedName = ({ name, namesake }: RegisterEntry): string => (namesake ? `${name} (${namesake})` : name);

/** What a teacher learns by going through every game of an assignment. */
@Injectable()
export class StudiesService {
  constructor(
    private readonly db: Database,
    private readonly workers: HistoryWorkers,
  ) {}

  async readInsights(caller: PlayerOrSite, id: string): Promise<InsightsDto> {
    const assignment = await requireAssignmentTeacher(this.db, caller, id);
    const playerIds = (await readRegister(this.db, assignment.classId)).map(({ playerId }) => playerId);
    const insights = new Insights();
    for await (const batch of readAttemptBatches(this.db, assignment, playerIds)) {
      const decisions = await this.workers.run(caller.id, jobs, 'listDecisions', batch);
      for (const [index, { playerId, outcome }] of batch.attempts.entries())
        insights.add(playerId, decisions[index]!, outcome && outcome === 'resigned');
    }
    return {
      positions: insights.costliest,
      pupils: playerIds.map((playerId) => ({ playerId, habits: insights.habitsOf(playerId) })),
    };
  }

  async streamData(caller: PlayerOrSite, id: string, names: boolean, style: CsvStyle): Promise<AsyncIterable<string>> {
    const assignment = await requireAssignmentTeacher(this.db, caller, id);
    const register = await readRegister(this.db, assignment.classId);
    // Pupils are numbered in the order of their ids, which are random, so the register cannot be used to tell who is
    // who.
    const pupils: [string, Cell][] = names
      ? register.map((entry) => [entry.playerId, formatNumberedName(entry)])
      : register
          .map(({ playerId }) => playerId)
          .sort()
          .map((playerId, index) => [playerId, index + 1]);
    return this.generateLines(caller, assignment, new Map(pupils), style);
  }

  private async *generateLines(
    caller: PlayerOrSite,
    assignment: Assignment,
    pupils: Map<string, Cell>,
    style: CsvStyle,
  ): AsyncGenerator<string> {
    yield formatCsvHeader(['pupil', 'attempt', ...requireGame(assignment.game).teaching.columns], style);
    for await (const batch of readAttemptBatches(this.db, assignment, [...pupils.keys()])) {
      const leads = batch.attempts.map(({ playerId, number }) => [pupils.get(playerId)!, number]);
      yield await this.workers.run(caller.id, jobs, 'formatDataLines', { ...batch, leads, style });
    }
  }
}
