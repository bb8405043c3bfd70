/** "1, 2 and 5" */
export const listed = (items: readonly (string | number)[], joint = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('');

/** "$1,000", and cents only where there are any: "$0.01". */
export const dollars = (cents: number): string =>
  (cents / 100).toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    minimumFractionDigits: Math.round(Math.abs(cents)) % 100 ? 2 : 0,
  });
