import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { findCustomPresets } from '../../catalogue/custom-presets/find-presets.js';
import { requireTeacher, getClassCurrency } from '../../classes/roles.js';
import { LARGE_BODY_LIMIT, MOST_IN_A_UNIT } from '../../domain/limits.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import { Database } from '../../platform/database/database.js';
import { validateDto } from '../../platform/http/validation.js';
import { checkListEntry, enforceLimit, notFound } from '../../platform/problem.js';
import { applyCurrency, type Reader } from '../../platform/reader.js';
import { Settings } from '../../platform/settings.js';
import { requireSite } from '../../sites/site-rows.js';
import { NewAssignmentDto } from '../assignments.dto.js';
import { AssignmentsService } from '../assignments.service.js';
import { toNewAssignmentDto, parseSettings, type AssignmentSettings } from '../settings.js';
import { translateAssignment } from './ready-texts.js';
import type { NewUnitDto, SetUnitDto, UnitDto } from './units.dto.js';

const ASSIGNMENTS_AT_ONCE = 10;
const MEBIBYTE = 1024 * 1024;

@Injectable()
export class UnitsService {
  constructor(
    private readonly db: Database,
    private readonly assignments: AssignmentsService,
    private readonly settings: Settings,
  ) {}

  async read(caller: PlayerOrSite, classId: string, reader: Reader, ids?: string[]): Promise<UnitDto> {
    const found = await requireTeacher(this.db, caller, classId);
    const chosen = await this.db.assignment.findMany({
      where: { classId, id: { in: ids } },
      select: { id: true },
      orderBy: { id: 'asc' },
      take: MOST_IN_A_UNIT + 1,
    });
    if (ids && chosen.length < ids.length) notFound('assignment');
    enforceLimit(MOST_IN_A_UNIT, chosen.length, 'limit.unit');

    const unit: UnitDto = { version: 1, title: found.name, assignments: [] };
    for (let first = 0; first < chosen.length; first += ASSIGNMENTS_AT_ONCE) {
      const where = { OR: chosen.slice(first, first + ASSIGNMENTS_AT_ONCE) };
      for (const assignment of await this.db.assignment.findMany({ where, orderBy: { id: 'asc' } })) {
        const body = toNewAssignmentDto(
          translateAssignment(assignment, applyCurrency(reader, getClassCurrency(found))),
        );
        // The next class must make its predictions before it sees the answers, as this one did.
        const showTheory = !assignment.hasHiddenTheory;
        unit.assignments.push({ ...body, showTheory, questions: body.questions?.map(({ id, ...rest }) => rest) });
      }
      // A larger unit could not be imported again, since it would exceed the limit on a request's size.
      enforceLimit(LARGE_BODY_LIMIT / MEBIBYTE, Buffer.byteLength(JSON.stringify(unit)) / MEBIBYTE, 'limit.unit-size');
    }
    return unit;
  }

  async set(
    caller: PlayerOrSite,
    classId: string,
    { assignments, shiftDays, timeZone }: NewUnitDto,
    reader: Reader,
  ): Promise<SetUnitDto> {
    const { siteId } = await requireTeacher(this.db, caller, classId);
    const zone = timeZone ?? (await requireSite(siteId, this.db, this.settings)).timeZone;
    const shiftTime = (time?: string): string | undefined =>
      time && DateTime.fromISO(time, { zone }).plus({ days: shiftDays }).toUTC().toISO()!;
    const presetIds = assignments.map((body) => (body as { preset?: unknown }).preset);
    const customPresets = await findCustomPresets(this.db, siteId, presetIds);
    const parseAssignment = (body: object): AssignmentSettings => {
      const asked = validateDto(NewAssignmentDto, body);
      if (!shiftDays) return parseSettings(asked, reader, customPresets);
      // It is checked again, since a time may have been moved out of range.
      const moved = { ...body, opensAt: shiftTime(asked.opensAt), closesAt: shiftTime(asked.closesAt) };
      return parseSettings(validateDto(NewAssignmentDto, moved), reader, customPresets);
    };
    const all: AssignmentSettings[] = [];
    for (const [index, body] of assignments.entries()) {
      all.push(checkListEntry('assignments', index, () => parseAssignment(body)));
      await nextTurn();
    }
    return { items: await this.assignments.createMany(caller, classId, all, reader) };
  }
}
