import type { JSX } from 'preact';
import { worded } from '../../common/messages.js';
import { Field } from '../../common/parts.js';

/** For a unit's `shiftDays`. */
export const Shift = ({ days, onInput }: { days: string; onInput: (days: string) => void }): JSX.Element => (
  <Field label={worded('teach.copy.shift')}>
    <input
      type="number"
      min={-3660}
      max={3660}
      placeholder="0"
      value={days}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  </Field>
);
