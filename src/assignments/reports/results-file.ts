import type { Game } from '../../domain/game.js';
import type { PlayerOrSite } from '../../platform/access/callers.js';
import type { MemberResultDto } from '../results.dto.js';
import { formatCsvLines, formatCsvHeader, type CsvStyle } from './csv.js';

/** The name is the first column. An Excel that splits at semicolons respects quotes only at the start of a line. */
const COLUMNS = [
  'name',
  'status',
  'attempts',
  'best',
  'average',
  'latest',
  'unit',
  'accuracy',
  'playerId',
  'sessionIds',
  'externalId',
  'mark',
  'namesake',
  'reference',
  'excused',
] as const;

export function formatResultsCsv(
  results: MemberResultDto[],
  game: Game,
  caller: PlayerOrSite,
  style: CsvStyle,
): string {
  // As in the JSON, only a site's key is told its users' ids.
  const columns = COLUMNS.filter((column) => column !== 'externalId' || caller.kind === 'site');
  const rows = results.map((row) => ({ ...row, unit: game.score.unit, sessionIds: row.sessionIds.join(' ') }));
  return (
    formatCsvHeader(columns, style) +
    formatCsvLines(
      rows.map((row) => columns.map((column) => row[column])),
      style,
    )
  );
}
