import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { classTaught, currencyOf } from '../../classes/roles.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { validated } from '../../platform/http/validation.js';
import { asEntry, keepWithin, notFound } from '../../platform/problem.js';
import { inCurrency, type Reader } from '../../platform/reader.js';
import { Settings } from '../../platform/settings.js';
import { siteWith } from '../../sites/site-rows.js';
import { NewAssignmentDto } from '../assignments.dto.js';
import { AssignmentsService } from '../assignments.service.js';
import { asAsked, termsAsked, type Terms } from '../terms.js';
import { asReadBy } from './ready-words.js';
import { MOST_IN_A_UNIT, type NewUnitDto, type SetUnitDto, type UnitDto } from './units.dto.js';

@Injectable()
export class UnitsService {
  constructor(
    private readonly db: Database,
    private readonly assignments: AssignmentsService,
    private readonly settings: Settings,
  ) {}

  async read(caller: PlayerOrSite, classId: string, reader: Reader, ids?: string[]): Promise<UnitDto> {
    const found = await classTaught(this.db, caller, classId);
    const assignments = await this.db.assignment.findMany({
      where: { classId, id: { in: ids } },
      orderBy: { id: 'asc' },
      take: MOST_IN_A_UNIT + 1,
    });
    if (ids && assignments.length < ids.length) notFound('assignment');
    keepWithin(MOST_IN_A_UNIT, assignments.length, 'limit.unit');
    const bodies = assignments
      .map((assignment) => asAsked(asReadBy(assignment, inCurrency(reader, currencyOf(found)))))
      .map((body) => ({ ...body, questions: body.questions?.map(({ id, ...rest }) => rest) }));
    return { version: 1, title: found.name, assignments: bodies };
  }

  async set(
    caller: PlayerOrSite,
    classId: string,
    { assignments, shiftDays }: NewUnitDto,
    reader: Reader,
  ): Promise<SetUnitDto> {
    const { siteId } = await classTaught(this.db, caller, classId);
    const { timeZone: zone } = await siteWith(siteId, this.db, this.settings);
    const shifted = (time?: string): string | undefined =>
      time && shiftDays ? DateTime.fromISO(time, { zone }).plus({ days: shiftDays }).toISO()! : time;
    const termsOf = (body: object): Terms => {
      const asked = validated(NewAssignmentDto, body);
      return termsAsked({ ...asked, opensAt: shifted(asked.opensAt), closesAt: shifted(asked.closesAt) }, reader);
    };
    const all: Terms[] = [];
    for (const [index, body] of assignments.entries()) {
      all.push(asEntry('assignments', index, () => termsOf(body)));
      await nextTurn();
    }
    return { items: await this.assignments.set(caller, classId, all, reader) };
  }
}
