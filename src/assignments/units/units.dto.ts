import { ApiProperty } from '@nestjs/swagger';
import { Integer, Name, Objects, Optional, Uuids } from '../../platform/http/fields.js';
import { AssignmentDto, NewAssignmentDto } from '../assignments.dto.js';

export const MOST_IN_A_UNIT = 200;

export class UnitQueryDto {
  /** With commas between them. By default, all of the class's. */
  @Optional() @Uuids([1, MOST_IN_A_UNIT]) assignmentIds?: string[];
}

export class UnitDto {
  /** Of this format. */
  @Integer([1, 1]) version!: number;
  @Name(100) title!: string;
  /** Oldest first, and with nothing about pupils. */
  @Objects(NewAssignmentDto, [0, MOST_IN_A_UNIT]) assignments!: NewAssignmentDto[];
}

export class NewUnitDto extends UnitDto {
  /** Moves every time by whole days, keeping the time of day in the site's zone. */
  @Optional() @Integer([-3660, 3660]) shiftDays?: number;
}

export class SetUnitDto {
  @ApiProperty({ type: [AssignmentDto], description: "In the unit's order." }) items!: AssignmentDto[];
}
