/** "1, 2 and 5" */
export const listed = (items: readonly (string | number)[], joint = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('');
