import { Injectable } from '@nestjs/common';
import { readRegister, readRegisterPage, toRegisterRowDto, type RegisterEntry } from '../../classes/register.js';
import { requireTeacher, getClassCurrency } from '../../classes/roles.js';
import { getPupilStatus, type MarkScheme, type Workload } from '../../domain/lessons/marking.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { getRowId, type PageQueryDto } from '../../platform/http/lists.dto.js';
import { applyCurrency, type Reader } from '../../platform/reader.js';
import { SCHEME_COLUMNS, getMarkScheme } from '../lessons/questions.js';
import { computeMarkUnlessExcused, countQuestions, readProgress } from '../lessons/progress.store.js';
import { translateText } from '../units/ready-texts.js';
import { formatCsvLines, formatCsvHeader, makeDistinct, type CsvStyle } from './csv.js';
import type { GradebookDto, GradebookRowDto } from './reports.dto.js';

const AT_ONCE = { pupils: 100, assignments: 10 };

/** What school registers and platforms write for a pupil who is excused. */
const EXCUSED = 'EX';

interface Column {
  id: string;
  title: string;
  scheme: MarkScheme & Workload;
}

@Injectable()
export class GradebookService {
  constructor(private readonly db: Database) {}

  async readPage(caller: PlayerOrSite, classId: string, query: PageQueryDto, reader: Reader): Promise<GradebookDto> {
    const assignments = await this.readColumns(caller, classId, reader);
    const { items, nextCursor } = await readRegisterPage(this.db, classId, query);
    return {
      items: await this.readRows(caller, assignments, items),
      nextCursor,
      assignments: assignments.map(({ id, title }) => ({ id, title })),
    };
  }

  async streamCsv(
    caller: PlayerOrSite,
    classId: string,
    style: CsvStyle,
    reader: Reader,
  ): Promise<AsyncIterable<string>> {
    const assignments = await this.readColumns(caller, classId, reader);
    return this.generateLines(caller, assignments, await readRegister(this.db, classId), style);
  }

  private async *generateLines(
    caller: PlayerOrSite,
    assignments: Column[],
    register: RegisterEntry[],
    style: CsvStyle,
  ): AsyncGenerator<string> {
    const pupilColumns: Exclude<keyof GradebookRowDto, 'marks'>[] = ['name', 'reference'];
    if (register.some(({ namesake }) => namesake)) pupilColumns.push('namesake');
    if (caller.kind === 'site') pupilColumns.push('externalId');
    yield formatCsvHeader(makeDistinct([...pupilColumns, ...assignments.map(({ title }) => title)]), style);
    for (let first = 0; first < register.length; first += AT_ONCE.pupils) {
      const rows = await this.readRows(caller, assignments, register.slice(first, first + AT_ONCE.pupils));
      yield formatCsvLines(
        rows.map((row) => [
          ...pupilColumns.map((column) => row[column]),
          ...row.marks.map(({ mark, excused }) => (excused ? EXCUSED : mark)),
        ]),
        style,
      );
    }
  }

  /** It reads no questions or instructions, which for a thousand assignments would not fit in memory. */
  private async readColumns(caller: PlayerOrSite, classId: string, reader: Reader): Promise<Column[]> {
    const inClass = applyCurrency(reader, getClassCurrency(await requireTeacher(this.db, caller, classId)));
    const assignments = await this.db.assignment.findMany({
      where: { classId },
      select: { id: true, title: true, readyWords: true, ...SCHEME_COLUMNS },
      orderBy: { id: 'asc' },
    });
    const questionCounts = await countQuestions(this.db, classId);
    return assignments.map((assignment) => ({
      id: assignment.id,
      title: translateText(assignment, assignment.title, inClass),
      scheme: { ...getMarkScheme(assignment), questionCount: questionCounts.get(assignment.id) ?? 0 },
    }));
  }

  private async readRows(
    caller: PlayerOrSite,
    assignments: Column[],
    register: RegisterEntry[],
  ): Promise<GradebookRowDto[]> {
    const rows = register.map((entry): GradebookRowDto => ({ ...toRegisterRowDto(caller, entry), marks: [] }));
    const playerIds = register.map(({ playerId }) => playerId);
    for (let first = 0; first < assignments.length; first += AT_ONCE.assignments) {
      const some = assignments.slice(first, first + AT_ONCE.assignments);
      const findProgress = await readProgress(this.db, some.map(getRowId), playerIds);
      const where = { assignmentId: { in: some.map(getRowId) }, playerId: { in: playerIds }, excused: true };
      const excuses = new Set(
        (await this.db.allowance.findMany({ where })).map((one) => one.assignmentId + one.playerId),
      );
      for (const { id: assignmentId, scheme } of some) {
        for (const { playerId, marks } of rows) {
          const excused = excuses.has(assignmentId + playerId);
          const progress = findProgress(assignmentId, playerId);
          marks.push({
            assignmentId,
            mark: computeMarkUnlessExcused(scheme, progress, { excused }),
            status: getPupilStatus(scheme, progress),
            excused,
          });
        }
      }
    }
    return rows;
  }
}
