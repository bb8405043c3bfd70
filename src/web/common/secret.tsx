import type { JSX } from 'preact';
import { takeFocus } from './parts.js';

/** A key, code or link that has just been made. It takes the focus, and one click selects all of it. */
export const Secret = ({ value, hint }: { value: string; hint: string }): JSX.Element => (
  <>
    <p key={value} class="code to-copy" ref={takeFocus} tabIndex={-1}>
      {value}
    </p>
    <p class="hint">{hint}</p>
  </>
);
