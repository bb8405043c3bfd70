import type { JSX } from 'preact';

/** A line drawing, 24 units square, in the colour of the text. */
export const Icon = ({ path }: { path: string }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);
