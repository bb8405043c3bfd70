import { Injectable } from '@nestjs/common';
import { readRegister, registerPage, registerRow, type RegisterEntry } from '../../classes/register.js';
import { classTaught } from '../../classes/roles.js';
import type { Assignment } from '../../generated/prisma/client.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { idOf, type PageQueryDto } from '../../platform/http/lists.dto.js';
import { lessonOf } from '../lessons/questions.js';
import { markFor, readWork } from '../lessons/work.js';
import { csvLines, csvStart, type CsvStyle } from './csv.js';
import type { GradebookDto, GradebookRowDto } from './reports.dto.js';

const AT_ONCE = { pupils: 100, assignments: 10 };

@Injectable()
export class GradebookService {
  constructor(private readonly db: Database) {}

  async page(caller: PlayerOrSite, classId: string, query: PageQueryDto): Promise<GradebookDto> {
    const assignments = await this.assignmentsOf(caller, classId);
    const { items, nextCursor } = await registerPage(this.db, classId, query);
    return { items: await this.rows(caller, assignments, items), nextCursor };
  }

  async csv(caller: PlayerOrSite, classId: string, style: CsvStyle): Promise<AsyncIterable<string>> {
    const assignments = await this.assignmentsOf(caller, classId);
    return this.lines(caller, assignments, await readRegister(this.db, classId), style);
  }

  private async *lines(
    caller: PlayerOrSite,
    assignments: Assignment[],
    register: RegisterEntry[],
    style: CsvStyle,
  ): AsyncGenerator<string> {
    const who: Exclude<keyof GradebookRowDto, 'marks'>[] = ['name', 'reference'];
    if (register.some(({ namesake }) => namesake)) who.push('namesake');
    if (caller.kind === 'site') who.push('externalId');
    yield csvStart([...who, ...assignments.map(({ title }) => title)], style);
    for (let first = 0; first < register.length; first += AT_ONCE.pupils) {
      const rows = await this.rows(caller, assignments, register.slice(first, first + AT_ONCE.pupils));
      yield csvLines(
        rows.map((row) => [...who.map((column) => row[column]), ...row.marks.map(({ mark }) => mark)]),
        style,
      );
    }
  }

  private async assignmentsOf(caller: PlayerOrSite, classId: string): Promise<Assignment[]> {
    await classTaught(this.db, caller, classId);
    return this.db.assignment.findMany({ where: { classId }, orderBy: { id: 'asc' } });
  }

  private async rows(
    caller: PlayerOrSite,
    assignments: Assignment[],
    register: RegisterEntry[],
  ): Promise<GradebookRowDto[]> {
    const rows = register.map((entry): GradebookRowDto => ({ ...registerRow(caller, entry), marks: [] }));
    const playerIds = register.map(({ playerId }) => playerId);
    for (let first = 0; first < assignments.length; first += AT_ONCE.assignments) {
      const some = assignments.slice(first, first + AT_ONCE.assignments);
      const workOf = await readWork(this.db, some.map(idOf), playerIds);
      const where = { assignmentId: { in: some.map(idOf) }, playerId: { in: playerIds }, excused: true };
      const excuses = new Set(
        (await this.db.allowance.findMany({ where })).map((one) => one.assignmentId + one.playerId),
      );
      for (const assignment of some) {
        const [assignmentId, lesson] = [assignment.id, lessonOf(assignment)];
        for (const { playerId, marks } of rows) {
          const excused = excuses.has(assignmentId + playerId);
          marks.push({ assignmentId, mark: markFor(lesson, workOf(assignmentId, playerId), { excused }), excused });
        }
      }
    }
    return rows;
  }
}
