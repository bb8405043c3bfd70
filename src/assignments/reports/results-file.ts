import type { Game } from '../../domain/game.js';
import type { MemberResultDto } from '../results.dto.js';
import { csvLines, csvStart, type CsvStyle } from './csv.js';

/** The name leads, since only there do its quotes hold in an Excel that splits at semicolons. */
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
] as const;

/** These follow only where some row has one, so a class that uses none gets the file that programs were written for. */
const WHERE_USED = ['namesake', 'reference', 'excused'] as const;

export function resultsCsv(
  results: MemberResultDto[],
  game: Game,
  more: ('externalId' | 'mark')[],
  style: CsvStyle,
): string {
  const columns = [...COLUMNS, ...more, ...WHERE_USED.filter((column) => results.some((row) => row[column]))];
  const rows = results.map((row) => ({ ...row, unit: game.score.unit, sessionIds: row.sessionIds.join(' ') }));
  return (
    csvStart(columns, style) +
    csvLines(
      rows.map((row) => columns.map((column) => row[column])),
      style,
    )
  );
}
