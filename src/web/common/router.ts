// The one module that writes to the browser's history. An address has a query, which says what a pupil's page shows,
// and a path after `#`, which says what a teacher's page shows. Neither makes the server choose another page.

import { batch, computed, signal } from '@preact/signals';
import { framed, pageConfig } from './page-config.js';

interface Destination {
  /** The part after `#`. */
  path?: string;
  /** Fields to set. Undefined removes a field, and those that are not named stay. */
  query?: Record<string, string | undefined>;
  /** Kept with this entry of the history, over a reload. By default it stays as it is. */
  state?: unknown;
}

/** Inside a host's page or a course, the Back button belongs to that page. */
const mayAddToHistory = !framed && !pageConfig.lti;

const address = signal(new URL(location.href));

/** Goes up each time that the user goes somewhere, even to the same address. Replacing the address does not count. */
export const visitCount = signal(0);

export const currentPath = computed(() => address.value.hash.slice(1) || '/');

/** A component that calls this is drawn again when the address changes. */
export const readQueryParam = (name: string): string | undefined =>
  address.value.searchParams.get(name)?.trim() || undefined;

export const readHistoryState = <State>(): State | null => history.state as State | null;

function publishAddress(isVisit: boolean): void {
  batch(() => {
    address.value = new URL(location.href);
    if (isVisit) visitCount.value = visitCount.peek() + 1;
  });
}

addEventListener('popstate', () => publishAddress(true));

/** Goes to another view. With `replace`, it only makes the address true to what is shown, and Back does not undo it. */
export function navigate({ path, query = {}, state = history.state }: Destination, { replace = false } = {}): void {
  const url = new URL(location.href);
  if (path !== undefined) url.hash = path;
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (mayAddToHistory && !replace) history.pushState(state, '', url);
  else history.replaceState(state, '', url);
  publishAddress(!replace);
}
