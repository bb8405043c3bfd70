import { applyDecorators } from '@nestjs/common';
import { DateTime } from 'luxon';
import { say, type Sentence, type Value } from '../../../domain/sentence.js';
import { CheckField, TransformText } from './common.js';

/** A time without a zone would mean one thing to the sender and another to the server. */
const ZONED = /^\d{4}-.+T.+(Z|[+-]\d\d(:?\d\d)?)$/i;
/** Judged in UTC, as a time is stored and sent back, so that whatever is accepted once is accepted again. */
const YEAR_IN_RANGE = /^[1-8]\d{3}-/;

function findTimeFault(value: unknown, field: Value): Sentence | undefined {
  if (!value || typeof value !== 'string') return say('field.time', { field });
  if (!YEAR_IN_RANGE.test(value)) return say('field.time-range', { field });
}

export const Moment = (): PropertyDecorator =>
  applyDecorators(
    TransformText((typed) => {
      // SQL puts a space before the time. In a query, so does an unescaped plus sign before the zone.
      const text = typed
        .trim()
        .replace(/^(.{10}) /, '$1T')
        .replace(/(?<=T[\d:.]+) /, '+');
      return ZONED.test(text) ? (DateTime.fromISO(text).toUTC().toISO() ?? '') : '';
    }),
    CheckField(findTimeFault, { type: 'string', format: 'date-time' }),
  );
