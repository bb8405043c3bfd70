/** What two ways of typing one name have in common. Case, spacing and width do not count, but accents do. */
export const toNameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    // Turkish İ would otherwise keep its dot as an accent. The way through capitals makes ß ss, and every sigma one.
    .replace(/İ/g, 'I')
    .toLowerCase()
    .toUpperCase()
    .normalize('NFC');

/** For each name, 1, 2, 3 and so on among those who share it, or null if no one does. */
export function numberNamesakes(names: string[]): (number | null)[] {
  const counts = new Map<string, number>();
  const keys = names.map(toNameKey);
  const numbers = keys.map((key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!);
  return keys.map((key, index) => (counts.get(key)! > 1 ? numbers[index]! : null));
}
