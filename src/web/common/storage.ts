// A browser may refuse storage, most often in a frame. The page then remembers nothing past a reload.

type Store = 'localStorage' | 'sessionStorage';

/** Where a tab keeps what has been typed but not saved. */
export const DRAFTS_KEY = 'oddsbox-drafts';

export function recall(key: string, store: Store = 'localStorage'): string | undefined {
  try {
    return window[store].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined, store: Store = 'localStorage'): void {
  try {
    if (value === undefined) window[store].removeItem(key);
    else window[store].setItem(key, value);
  } catch {
    // See above.
  }
}

export function canRemember(): boolean {
  const key = 'oddsbox-trial';
  remember(key, key);
  const kept = recall(key) === key;
  remember(key, undefined);
  return kept;
}
