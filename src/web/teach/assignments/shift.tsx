import type { JSX } from 'preact';
import { SHIFT_DAYS } from '../../../domain/limits.js';
import { t } from '../../common/messages.js';
import { Field } from '../../common/parts.js';

/** The part of a unit's body that moves its times. Days are counted on this device's clock, which shows those times. */
export const toShiftFields = (days: string): { shiftDays: number; timeZone: string } => ({
  shiftDays: Number(days),
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

/** For a unit's `shiftDays`. */
export const ShiftField = ({ days, onInput }: { days: string; onInput: (days: string) => void }): JSX.Element => (
  <Field label={t('teach.copy.shift')}>
    <input
      type="number"
      min={SHIFT_DAYS[0]}
      max={SHIFT_DAYS[1]}
      placeholder="0"
      value={days}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  </Field>
);
