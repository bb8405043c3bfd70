import { stringify } from 'csv-stringify/sync';
import type { Game } from '../domain/game.js';
import type { MemberResultDto } from './results.dto.js';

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
];

/** The byte-order mark is how Excel knows UTF-8. */
export const resultsCsv = (results: MemberResultDto[], game: Game, withExternalIds: boolean): string =>
  stringify(
    results.map((row) => ({ ...row, unit: game.scoredIn, sessionIds: row.sessionIds.join(' ') })),
    {
      columns: withExternalIds ? [...COLUMNS, 'externalId'] : COLUMNS,
      header: true,
      bom: true,
      escape_formulas: true,
      quoted_match: /[;\t]/,
      record_delimiter: 'windows',
    },
  );
