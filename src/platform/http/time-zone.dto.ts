import { applyDecorators } from '@nestjs/common';
import { isTimeZone } from 'class-validator';
import { say } from '../../domain/sentence.js';
import { CheckField, TransformText, type FaultFinder } from './fields/common.js';

const findZoneFault: FaultFinder = (value, field) =>
  typeof value === 'string' && isTimeZone(value) ? undefined : say('field.time-zone', { field });

export const TimeZone = (): PropertyDecorator =>
  applyDecorators(
    TransformText((text) => text.trim()),
    CheckField(findZoneFault, { type: 'string' }),
  );
