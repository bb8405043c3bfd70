import { applyDecorators } from '@nestjs/common';
import { IntersectionType } from '@nestjs/swagger';
import { METRICS, type Metric } from '../domain/game.js';
import { say } from '../domain/sentence.js';
import { CheckField, OneOf, Optional, TransformText, type FaultFinder } from '../platform/http/fields/common.js';
import { Uuid } from '../platform/http/fields/ids.js';
import { FromText, Integer } from '../platform/http/fields/numbers.js';
import { defineListDto, PageQueryDto } from '../platform/http/lists.dto.js';
import { parseDay, PERIODS, type Period } from './periods.js';

const findDateFault: FaultFinder = (value, field) =>
  typeof value === 'string' && parseDay(value).isValid ? undefined : say('field.date', { field });

export const OptionalDate = (): PropertyDecorator =>
  applyDecorators(
    CheckField(findDateFault, { type: 'string', format: 'date' }),
    TransformText((text) => text.trim()),
    Optional(),
  );

export class BoardQueryDto {
  /** One of the game's `metrics`. */
  @OneOf(METRICS) metric: Metric = 'best';
  /** In the site's time zone. A week starts on Monday. */
  @OneOf(PERIODS) period: Period = 'all';
  /** Picks the day, week or month that holds this date, instead of today's. */
  @OptionalDate() date?: string;
  /** Shows only this class's members. Its teachers see their names in class, and so do members if it has `shareNames`. */
  @Optional() @Uuid() classId?: string;
}

export class LeaderboardQueryDto extends IntersectionType(BoardQueryDto, PageQueryDto) {
  /** The id of a site that has `publicBoards`. Its board needs no token, has public names only, and takes no `classId`. */
  @Optional() @Uuid() site?: string;
}

export class AroundQueryDto {
  /** How many rows to show on each side of yours. */
  @FromText() @Integer([0, 50]) around: number = 2;
}

export class MyStandingQueryDto extends IntersectionType(BoardQueryDto, AroundQueryDto) {}

export class StandingDto {
  /** Equal values share a rank: 1, 2, 2, 4. */
  @Integer() rank!: number;
  @Uuid() playerId!: string;
  name!: string;
  /** Beside names in class, for members who share a name: 1, 2 and so on. */
  @Optional() @Integer() namesake?: number;
  /** For a site's key. */
  externalId?: string | null;
  value!: number;
  /** The games that entered this metric. */
  @Integer() games!: number;
  /** On an assignment's `average` and `decisions` boards: how far the mean might be off by chance. Null for one game. */
  standardError?: number | null;
}

export class LeaderboardDto extends defineListDto(StandingDto) {}

export class BoardProgressDto {
  /** How many of your games have entered this board. */
  @Integer() games!: number;
  /** How many it takes for a mean to be ranked. */
  @Integer() needed!: number;
}

export class MyStandingDto {
  /** Null when you are not on this board. */
  entry!: StandingDto | null;
  /** Your row among its neighbours, in the board's order. Empty when you have none. */
  items!: StandingDto[];
  /** With more than three of its games under way, you are left off a board of means until you finish some. */
  tooManyUnfinished!: boolean;
  /** Only while you have too few games for a board of means. */
  progress?: BoardProgressDto;
}

export class PersonalBestDto {
  /** Whether you played this game to its end, and it beats all your other ranked games of its preset and attempts at its assignment. A first game is no best. */
  isPersonalBest!: boolean;
  /** If so, the best score among the others. */
  previousBest!: number | null;
}
