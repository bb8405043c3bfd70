import { applyDecorators } from '@nestjs/common';
import { PartialType } from '@nestjs/swagger';
import { say, type Sentence, type Value } from '../domain/sentence.js';
import { Currency } from '../platform/http/currency.dto.js';
import { CheckField, Optional } from '../platform/http/fields/common.js';
import { Uuid } from '../platform/http/fields/ids.js';
import { TransformEntries } from '../platform/http/fields/lists.js';
import { Name } from '../platform/http/fields/text.js';
import { defineListDto } from '../platform/http/lists.dto.js';
import { TimeZone } from '../platform/http/time-zone.dto.js';

const MOST_ORIGINS = 50;

/** Stricter than a URL, whose host may hold signs that would break out of a Content-Security-Policy. */
const ORIGIN = /^https?:\/\/[a-z\d-]{1,63}(\.[a-z\d-]{1,63}){0,9}(:\d+)?$/;

const tidyOrigin = (typed: unknown): unknown =>
  typeof typed === 'string' && URL.canParse(typed) ? new URL(typed).href.replace(/\/$/, '') : typed;

function findOriginsFault(value: unknown, field: Value): Sentence | undefined {
  if (!Array.isArray(value) || value.length > MOST_ORIGINS)
    return say('field.long-list', { field, most: MOST_ORIGINS });
  const bad = value.findIndex((origin) => typeof origin !== 'string' || !ORIGIN.test(origin));
  if (bad >= 0) return say('field.origin', { field, number: bad + 1 });
}

const Origins = (): PropertyDecorator =>
  applyDecorators(
    TransformEntries(tidyOrigin),
    CheckField(findOriginsFault, { type: 'array', items: { type: 'string' }, maxItems: MOST_ORIGINS }),
  );

export class NewSiteDto {
  @Name(100) name!: string;
  /** The pages that may frame this site's players. By default, none. */
  @Optional() @Origins() origins?: string[];
  /** Where the days of its leaderboards begin. By default, the server's `TIME_ZONE`. */
  @Optional() @TimeZone() timeZone?: string;
  /** How its play money is written, as an ISO 4217 code. By default, USD. */
  @Optional() @Currency() currency?: string;
}

export class SiteChangeDto extends PartialType(NewSiteDto) {
  @Optional() @Name(100) override name?: string;
}

export class SiteDto {
  @Uuid() id!: string;
  name!: string;
  origins!: string[];
  timeZone!: string;
  currency!: string;
  createdAt!: Date;
}

export class SiteWithKeyDto extends SiteDto {
  /** Shown only this once. Keep it on the site's server, never in a browser. */
  key!: string;
}

export class SiteListDto extends defineListDto(SiteDto) {}
