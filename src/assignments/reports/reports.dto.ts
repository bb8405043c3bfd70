import { PUPIL_STATUSES, type PupilStatus } from '../../domain/lessons/marking.js';
import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { IsBoolean } from 'class-validator';
import { AnyPosition } from '../../catalogue/per-game.js';
import { MoveDto } from '../../catalogue/play.dto.js';
import { RegisterRowDto } from '../../classes/members.dto.js';
import { games } from '../../domain/games/registry.js';
import { GIVES_UP } from '../../domain/lessons/insights.js';
import { say } from '../../domain/sentence.js';
import { CheckField, OneOf, Optional, TransformText, type FaultFinder } from '../../platform/http/fields/common.js';
import { Uuid } from '../../platform/http/fields/ids.js';
import { parseQueryValue, Integer } from '../../platform/http/fields/numbers.js';
import { defineListDto, PageQueryDto } from '../../platform/http/lists.dto.js';
import { isLocale } from '../../platform/reader.js';

const findLocaleFault: FaultFinder = (value, field) =>
  typeof value === 'string' && isLocale(value) ? undefined : say('field.locale', { field });

export class LocaleQueryDto {
  /** For a CSV file: whose separator and decimal sign to use, such as `de`. */
  @Optional()
  @TransformText((text) => text.trim().replace('_', '-'))
  @CheckField(findLocaleFault, { type: 'string' })
  locale?: string;
}

export class SheetQueryDto extends IntersectionType(PageQueryDto, LocaleQueryDto) {}

export class DataQueryDto extends LocaleQueryDto {
  /** When false, pupils are numbered, in an order that is not the register's. */
  @TransformText(parseQueryValue) @IsBoolean() names: boolean = true;
}

export class MoveCountDto {
  move!: MoveDto;
  @Integer() count!: number;
}

export class CostlyPositionDto {
  @AnyPosition(true) position!: object;
  /** The `ask` that makes it a question. */
  ask!: string;
  bestMove!: MoveDto;
  /** The class's total, in the score's unit. */
  cost!: number;
  /** Every move that was made here, the commonest first. */
  moves!: MoveCountDto[];
  @ApiProperty({
    type: 'array',
    items: { type: 'string', format: 'uuid' },
    description: 'Those whom it cost anything.',
  })
  playerIds!: string[];
}

export class PupilHabitsDto {
  @Uuid() playerId!: string;
  @ApiProperty({ enum: [...games.flatMap(({ teaching }) => teaching.habits), GIVES_UP], isArray: true })
  habits!: string[];
}

export class InsightsDto {
  /** The ten that cost the class most, costliest first. */
  positions!: CostlyPositionDto[];
  /** Every member. */
  pupils!: PupilHabitsDto[];
}

export class GradebookMarkDto {
  @Uuid() assignmentId!: string;
  @Integer() mark!: number | null;
  /** As in the assignment's results. */
  @OneOf(PUPIL_STATUSES) status!: PupilStatus;
  excused!: boolean;
}

export class GradebookRowDto extends RegisterRowDto {
  /** For every assignment, oldest first. */
  marks!: GradebookMarkDto[];
}

export class GradebookColumnDto {
  @Uuid() id!: string;
  title!: string;
}

export class GradebookDto extends defineListDto(GradebookRowDto) {
  /** In the order of each row's marks. */
  assignments!: GradebookColumnDto[];
}
