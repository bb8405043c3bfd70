import { STATUSES } from '../domain/table.js';
import { Moment, OneOf, Optional, Text } from '../platform/http/fields.js';
import { listOf, PageQueryDto } from '../platform/http/lists.dto.js';
import { LONGEST_EXTERNAL_ID, PlayerDto, SignedInDto } from '../players/players.dto.js';

export class SiteSignInDto extends SignedInDto {
  expiresAt!: Date;
}

export class SitePlayerDto extends PlayerDto {
  /** Null for a pupil made from a class list, who is read and erased by `id` instead. */
  externalId!: string | null;
  createdAt!: Date;
}

export class SitePlayerListDto extends listOf(SitePlayerDto) {}

export class SiteSessionQueryDto extends PageQueryDto {
  @Optional() @Text(LONGEST_EXTERNAL_ID) externalId?: string;
  @Optional() @OneOf(STATUSES) status?: string;
  @Optional() @Moment() finishedAfter?: string;
}
