type Field = 'game' | 'preset' | 'players' | 'join' | 'assignment' | 'session' | 'view';

export type Fields = Partial<Record<Field, string>>;

/** Shows another part of the page. */
export type Go = (fields: Fields) => void;

export const asked = (field: Field): string | undefined =>
  new URLSearchParams(location.search).get(field)?.trim() || undefined;

/** Only the board, with its result and review. */
export const bare = new URLSearchParams(location.search).has('bare');

/** Keeps the address true to the page, so that a reload comes back to it. Undefined removes a field. */
export function noteInAddress(fields: Fields): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  history.replaceState(null, '', url);
}
