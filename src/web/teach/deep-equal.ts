const toSortedJson = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

/** Whether two values say the same, as the server keeps no order among fields. */
export const isDeepEqual = (one: unknown, other: unknown): boolean => toSortedJson(one) === toSortedJson(other);
