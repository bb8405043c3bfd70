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
    // Storage is blocked or full, so the value is not kept.
  }
}

/** Text that is not JSON counts as nothing kept, so that it cannot stop the page from opening. */
export function recallJson<Value>(key: string, fallback: Value, store?: Store): Value {
  try {
    return (JSON.parse(recall(key, store) ?? 'null') as Value | null) ?? fallback;
  } catch {
    return fallback;
  }
}

export const rememberJson = (key: string, value: unknown, store?: Store): void =>
  remember(key, JSON.stringify(value), store);

export function canRemember(): boolean {
  const key = 'oddsbox-trial';
  remember(key, key);
  const kept = recall(key) === key;
  remember(key, undefined);
  return kept;
}
