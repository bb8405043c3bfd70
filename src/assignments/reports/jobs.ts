import type { Result } from '../../domain/game.js';
import { findGame } from '../../domain/games/registry.js';
import type { Cell, Decision, Play } from '../../domain/lessons/teaching.js';
import { formatCsvLines, type CsvStyle } from './csv.js';

// Work that goes through many games' events, on a worker thread.

export const file = import.meta.url;

export interface ReportTask {
  game: string;
  rules: object;
  attempts: { sessionId: string; seat: number }[];
  /** JSON, so that only this thread has to parse it. */
  sessions: string;
}

type Stored = Record<
  string,
  { state: object; result: Result | null; events: Play<{ type: string }, object>['events'] }
>;

/** Goes through the attempts in order, and skips any whose session has just been erased. */
function study<Found>({ game: id, rules, attempts, sessions }: ReportTask, part: 'decisions' | 'rows'): Found[][] {
  const game = findGame(id)!;
  const stored = JSON.parse(sessions) as Stored;
  return attempts.map(({ sessionId, seat }) => {
    const session = stored[sessionId];
    if (!session) return [];
    return game.teaching[part](rules, { ...session, view: game.view(rules, session.state) }, seat) as Found[];
  });
}

export const listDecisions = (task: ReportTask): Decision[][] => study(task, 'decisions');

const roundCell = (cell: Cell): Cell => (typeof cell === 'number' ? Number(cell.toFixed(4)) : cell);

/** `leads` holds the cells that begin each row of an attempt. */
export const formatDataLines = ({ leads, style, ...task }: ReportTask & { leads: Cell[][]; style: CsvStyle }): string =>
  formatCsvLines(
    study<Cell[]>(task, 'rows').flatMap((rows, index) => rows.map((row) => [...leads[index]!, ...row.map(roundCell)])),
    style,
  );
