import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsOptional } from 'class-validator';
import { say } from '../../domain/sentence.js';
import { CheckField, Optional, TransformText, type FaultFinder } from '../../platform/http/fields/common.js';
import { Uuid } from '../../platform/http/fields/ids.js';
import { TransformEntries, findEntryFault } from '../../platform/http/fields/lists.js';
import { findTextFault, findUrlFault, Name, Text, normaliseName } from '../../platform/http/fields/text.js';
import { defineListDto } from '../../platform/http/lists.dto.js';

const MOST_DEPLOYMENTS = 1000;

/** Canvas's and Open edX's ids look like numbers. */
const normaliseId = (id: unknown): unknown =>
  typeof id === 'string' || Number.isSafeInteger(id) ? normaliseName(String(id)) : id;

const Id = (): PropertyDecorator =>
  applyDecorators(
    Transform(({ value }) => normaliseId(value)),
    Text(255),
  );

/** Kept letter for letter, since a platform compares it as text. */
const Address = (): PropertyDecorator =>
  applyDecorators(TransformText(normaliseName), CheckField(findUrlFault, { type: 'string', format: 'uri' }));

const findIdsFault: FaultFinder = (value, field) =>
  Array.isArray(value) && value.length <= MOST_DEPLOYMENTS
    ? findEntryFault(value, field, (id, entry) => findTextFault(id, entry, 255))
    : say('field.long-list', { field, most: MOST_DEPLOYMENTS });

const Ids = (): PropertyDecorator =>
  applyDecorators(
    TransformEntries(normaliseId),
    CheckField(findIdsFault, { type: 'array', items: { type: 'string' }, maxItems: MOST_DEPLOYMENTS }),
  );

class PlatformOptionsDto {
  /** By default, and when empty, any of its deployments is taken. */
  @Optional() @Ids() deploymentIds?: string[];
  /** For a platform such as Brightspace, whose token service is not known by its own address. Null clears it. */
  @IsOptional() @TransformText(normaliseName) @Text(2000) tokenAudience?: string | null;
}

export class NewPlatformDto extends PlatformOptionsDto {
  @Name(100) name!: string;
  @Id() issuer!: string;
  @Id() clientId!: string;
  /** Where a launch is authenticated. */
  @Address() authUrl!: string;
  @Address() tokenUrl!: string;
  /** Its public key set. */
  @Address() keysUrl!: string;
}

export class PlatformChangeDto extends PlatformOptionsDto {
  @Optional() @Name(100) name?: string;
  @Optional() @Id() issuer?: string;
  @Optional() @Id() clientId?: string;
  @Optional() @Address() authUrl?: string;
  @Optional() @Address() tokenUrl?: string;
  @Optional() @Address() keysUrl?: string;
}

export class PlatformDto {
  @Uuid() id!: string;
  /** The site of its own that holds its users and courses. */
  @Uuid() siteId!: string;
  name!: string;
  issuer!: string;
  clientId!: string;
  authUrl!: string;
  tokenUrl!: string;
  keysUrl!: string;
  deploymentIds!: string[];
  tokenAudience!: string | null;
}

export class PlatformListDto extends defineListDto(PlatformDto) {}

export class RegistrationInvitationDto {
  /** For one dynamic registration. Shown only this once. */
  url!: string;
  expiresAt!: Date;
}

export class SigningKeyDto {
  /** The new key's `kid`. */
  @Uuid() id!: string;
}
