import type { JSX } from 'preact';
import { goTo } from './views.js';

/** `views` gives the words for each. */
export const Tabs = (props: { label: string; views: Record<string, string>; current: string }): JSX.Element => (
  <nav class="row" aria-label={props.label}>
    {Object.entries(props.views).map(([view, words]) => (
      <button key={view} class="choice" aria-pressed={view === props.current} onClick={() => goTo({ view })}>
        {words}
      </button>
    ))}
  </nav>
);
