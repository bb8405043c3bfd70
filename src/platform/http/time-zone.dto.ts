import { applyDecorators } from '@nestjs/common';
import { isTimeZone } from 'class-validator';
import { say } from '../../domain/sentence.js';
import { Checked, tidied, type FaultFinder } from './fields/common.js';

const faultInZone: FaultFinder = (value, field) =>
  typeof value === 'string' && isTimeZone(value) ? undefined : say('field.time-zone', { field });

export const TimeZone = (): PropertyDecorator =>
  applyDecorators(
    tidied((text) => text.trim()),
    Checked(faultInZone, { type: 'string' }),
  );
