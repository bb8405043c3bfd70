import { type Client, pages } from '../api/client.js';

export const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
export const mean = (values: number[]) => total(values) / values.length;

/** How often each value occurs. */
export function counted(values: number[]) {
  const counts: Record<number, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** One column of a summary's rows, in the shape of `counted`. */
export const column = (rows: Record<string, number>[], name: 'count' | 'mine') =>
  Object.fromEntries(rows.filter((row) => row[name]).map((row) => [row.total ?? row.score, row[name]]));

export const eventsOf = async (reader: Client, sessionId: string) =>
  (await pages(reader, `/v1/sessions/${sessionId}/events`)).flat();

/** The scores and two-dice totals of the turns that one seat played to their end. */
export function recount(events: any[], seat = 0) {
  const own = events.filter((event) => event.seat === seat);
  const ended = own.slice(0, own.findLastIndex(({ type }) => type === 'turn-ended') + 1);
  return {
    scores: ended.filter(({ type }) => type === 'turn-ended').map(({ score }): number => score),
    totals: ended.filter(({ type, dice }) => type === 'rolled' && dice.length === 2).map(({ dice }) => total(dice)),
  };
}
