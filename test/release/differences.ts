import { parse } from 'csv-parse/sync';
import type { Answer } from './exchange.js';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const shown = (value: unknown) => JSON.stringify(value)?.slice(0, 300) ?? 'missing';

/** The order of a sum, or another processor, can change a fraction's last digits. */
const isSameFraction = (was: unknown, now: unknown) =>
  typeof was === 'number' &&
  typeof now === 'number' &&
  !(Number.isInteger(was) && Number.isInteger(now)) &&
  Math.abs(was - now) <= 1e-12 * Math.max(1, Math.abs(was));

/** A line for each value that has been changed or lost. An object may gain fields, but a list may not gain items. */
export function differences(was: unknown, now: unknown, where = ''): string[] {
  if (was === now || isSameFraction(was, now)) return [];
  if (!isObject(was) || !isObject(now) || Array.isArray(was) !== Array.isArray(now))
    return [`${where} was ${shown(was)}, and is ${shown(now)}`];
  if (Array.isArray(was) && was.length !== now.length)
    return [`${where} had ${was.length} items, and has ${now.length}`];
  return Object.keys(was).flatMap((key) => differences(was[key], now[key], `${where}/${key}`));
}

/** The lists of a player's export that come in no order, each with the field that tells its items apart. */
const UNORDERED = {
  tokens: 'createdAt',
  classesTaught: 'id',
  memberships: 'classId',
  attempts: 'sessionId',
  idempotencyKeys: 'key',
  bankEntries: 'sessionId',
  standings: 'board',
};

const sortedBy = (field: string, items: any[]) => items?.toSorted((a, b) => a[field].localeCompare(b[field]));

function inOrder(exported: any) {
  const lists = Object.fromEntries(
    Object.entries(UNORDERED).map(([list, field]) => [list, sortedBy(field, exported[list])]),
  );
  const classesTaught = lists.classesTaught?.map((one) => ({ ...one, assignments: sortedBy('id', one.assignments) }));
  return { ...exported, ...lists, classesTaught };
}

function comparable({ body, ...rest }: Answer) {
  // Rows become objects, so that columns may be added at the end.
  if (rest.headers['content-type']?.startsWith('text/csv'))
    body = parse(body, { relax_quotes: true }).map((row) => ({ ...row }));
  // Cursors are opaque. The question for the next page shows that the old one still works.
  if (body.nextCursor) body = { ...body, nextCursor: 'some cursor' };
  if (body.idempotencyKeys) body = inOrder(body);
  // Old games enter the boards of a metric that is new.
  if (body.standings)
    body = { ...body, standings: body.standings.filter(({ board }: any) => !board.includes('/decisions/')) };
  // The catalogue may grow.
  for (const list of ['presets', 'strategies'])
    if (body[list]) body = { ...body, [list]: Object.fromEntries(body[list].map((item: any) => [item.id, item])) };
  return { ...rest, body };
}

/** `corrected` has the right value for each place, such as `/body/status`, where the release was wrong. */
export function differencesInAnswer(was: Answer, now: Answer, corrected: Record<string, unknown> = {}) {
  const expected = JSON.parse(JSON.stringify(comparable(was)));
  for (const [place, value] of Object.entries(corrected)) {
    const keys = place.split('/').slice(1);
    keys.slice(0, -1).reduce((parent: any, key) => parent[key], expected)[keys.at(-1)!] = value;
  }
  return differences(expected, comparable(now));
}
