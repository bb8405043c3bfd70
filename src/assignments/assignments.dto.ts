import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsBoolean, IsObject, IsOptional } from 'class-validator';
import { SetupDto } from '../catalogue/catalogue.dto.js';
import { GAME_IDS, Overrides, perGame, Shaped } from '../catalogue/per-game.js';
import { Integer, Moment, Name, OneOf, Optional, Text, Uuid } from '../platform/http/fields.js';
import { listOf } from '../platform/http/lists.dto.js';
import { MOST_ATTEMPTS, STAGES } from './terms.js';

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
}

export class AssignmentDto {
  @Uuid() id!: string;
  @Uuid() classId!: string;
  title!: string;
  game!: string;
  preset!: string;
  rules!: object;
  /** Null for no limit. */
  @Integer() attempts!: number | null;
  opensAt!: Date | null;
  closesAt!: Date | null;
  /** By the server's clock. */
  @OneOf(STAGES) stage!: string;
  advice!: boolean;
  showTheory!: boolean;
  /** Yours. Null for no limit. */
  @Integer() attemptsLeft!: number | null;
  /** Your latest unfinished game of it. */
  @Uuid() activeSessionId!: string | null;
  createdAt!: Date;
}

perGame(AssignmentDto, ({ rules }) => ({ rules: Shaped(rules) }));

export class AssignmentListDto extends listOf(AssignmentDto) {}
