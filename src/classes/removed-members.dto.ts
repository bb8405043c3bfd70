import { Uuid } from '../platform/http/fields/ids.js';
import { defineListDto } from '../platform/http/lists.dto.js';

export class RemovedMemberDto {
  @Uuid() playerId!: string;
  /** The name that they had in class. */
  name!: string;
  reference!: string | null;
  /** For a site's key. */
  externalId?: string | null;
  /** Whether this class made the player, so that its teachers may erase them. */
  madeByClass!: boolean;
  removedAt!: Date;
  /** After this, their name in class is forgotten and they leave this list. */
  restorableUntil!: Date;
}

export class RemovedMemberListDto extends defineListDto(RemovedMemberDto) {}
