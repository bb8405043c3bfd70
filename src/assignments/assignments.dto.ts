import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsBoolean, IsObject, IsOptional } from 'class-validator';
import { SetupDto } from '../catalogue/catalogue.dto.js';
import { GAME_IDS, Overrides, perGame, Shaped } from '../catalogue/per-game.js';
import { Integer, Moment, Name, OneOf, Optional, Text, Uuid } from '../platform/http/fields.js';
import { listOf } from '../platform/http/lists.dto.js';

export const MOST_ATTEMPTS = 1000;

const STAGES = ['upcoming', 'open', 'closed'] as const;
export type Stage = (typeof STAGES)[number];

export class NewAssignmentDto extends SetupDto {
  @Name(100) title!: string;
  /** For each member. By default there is no limit. */
  @Optional() @Integer([1, MOST_ATTEMPTS]) attempts?: number;
  @Optional() @Moment() opensAt?: string;
  /** Stops new attempts. A game already begun may be finished. */
  @Optional() @Moment() closesAt?: string;
  /** Allows advice, which makes its games practice. By default, false. */
  @Optional() @IsBoolean() advice?: boolean;
  /** Whether members see the exact probabilities in the summary. By default, true. */
  @Optional() @IsBoolean() showTheory?: boolean;
  /** Whether its games may also enter the site's own leaderboards. By default, true. */
  @Optional() @IsBoolean() ranked?: boolean;
}

perGame(NewAssignmentDto, (shapes) => ({ rules: Overrides(shapes) }));

export class AssignmentChangeDto {
  @Optional() @Name(100) title?: string;
  /** Game, preset and rules can change only until someone has begun an attempt. */
  @Optional() @OneOf(GAME_IDS) game?: string;
  @Optional() @Text(100) preset?: string;
  @ApiPropertyOptional({
    type: 'object',
    additionalProperties: true,
    description: 'Laid over the preset, in place of any earlier overrides.',
  })
  @Optional()
  @IsObject()
  rules?: object;
  /** Null lifts the limit. */
  @IsOptional() @Integer([1, MOST_ATTEMPTS]) attempts?: number | null;
  /** Null clears it. */
  @IsOptional() @Moment() opensAt?: string | null;
  /** Null clears it. */
  @IsOptional() @Moment() closesAt?: string | null;
  @Optional() @IsBoolean() advice?: boolean;
  @Optional() @IsBoolean() showTheory?: boolean;
  /** For games that begin from now. */
  @Optional() @IsBoolean() ranked?: boolean;
}

export class AssignmentDto {
  @Uuid() id!: string;
  @Uuid() classId!: string;
  title!: string;
  game!: string;
  preset!: string;
  rules!: object;
  /** Null for no limit. A member reads their own. */
  @Integer() attempts!: number | null;
  opensAt!: Date | null;
  /** A member reads their own. */
  closesAt!: Date | null;
  /** By the server's clock. In an archived class it is `closed`. */
  @OneOf(STAGES) stage!: string;
  advice!: boolean;
  showTheory!: boolean;
  ranked!: boolean;
  /** Rises with each change. It is also the `ETag`. */
  @Integer() version!: number;
  /** Whether you are excused. */
  excused!: boolean;
  /** Yours. Null for no limit. */
  @Integer() attemptsLeft!: number | null;
  /** Your latest unfinished game of it. */
  @Uuid() activeSessionId!: string | null;
  createdAt!: Date;
}

perGame(AssignmentDto, ({ rules }) => ({ rules: Shaped(rules) }));

export class AssignmentListDto extends listOf(AssignmentDto) {}

export class NewAllowanceDto {
  /** In place of the assignment's. */
  @Optional() @Moment() closesAt?: string;
  /** In place of the assignment's. */
  @Optional() @Integer([1, MOST_ATTEMPTS]) attempts?: number;
  /** They need not do it, though they may. By default, false. */
  @Optional() @IsBoolean() excused?: boolean;
}

export class AllowanceDto {
  /** Null where the assignment's holds. */
  closesAt!: Date | null;
  /** Null where the assignment's holds. */
  @Integer() attempts!: number | null;
  excused!: boolean;
}
