import { Optional } from '../platform/http/fields/common.js';
import { Uuid } from '../platform/http/fields/ids.js';
import { Code, Name } from '../platform/http/fields/text.js';
import { defineListDto } from '../platform/http/lists.dto.js';

export class InvitationDto {
  /** For one use. Shown only this once. */
  code!: string;
  expiresAt!: Date;
}

export class TeacherNameDto {
  /** Seen only by the class's teachers. Until one is given, they see the public name. */
  @Optional() @Name() name?: string;
}

export class AcceptanceDto extends TeacherNameDto {
  /** Case, spaces and dashes do not matter. */
  @Code() code!: string;
}

export class TeacherDto {
  @Uuid() playerId!: string;
  name!: string;
  /** For a site's key. */
  externalId?: string | null;
}

export class TeacherListDto extends defineListDto(TeacherDto) {}
