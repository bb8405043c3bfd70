import { stringify } from 'csv-stringify/sync';
import Negotiator from 'negotiator';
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

/** These follow only where some row has one, so a class that uses none gets the file that programs were written for. */
const WHERE_USED = ['namesake', 'reference', 'excused'] as const;

interface CsvOptions {
  withExternalIds: boolean;
  header: boolean;
}

/** Negotiator passes over a type that has any parameter which it was not offered, so only the weights are left in. */
const PARAMETER = /;(?!\s*q=)(?:"[^"]*"|[^;,"])*/gi;

/** Undefined unless an `Accept` header prefers CSV to JSON. RFC 4180 gives the parameter `header`. */
export function csvAsked(accept = ''): Pick<CsvOptions, 'header'> | undefined {
  const negotiator = new Negotiator({ headers: { accept: accept.replace(PARAMETER, '') } });
  if (negotiator.mediaType(['application/json', 'text/csv']) === 'text/csv')
    return { header: !/;\s*header="?absent/i.test(accept) };
}

/** The byte-order mark is how Excel knows UTF-8. */
export const resultsCsv = (results: MemberResultDto[], game: Game, { withExternalIds, header }: CsvOptions): string =>
  stringify(
    results.map((row) => ({ ...row, unit: game.score.unit, sessionIds: row.sessionIds.join(' ') })),
    {
      columns: [
        ...COLUMNS,
        ...(withExternalIds ? ['externalId'] : []),
        ...WHERE_USED.filter((column) => results.some((row) => row[column])),
      ],
      cast: { boolean: String },
      header,
      bom: true,
      escape_formulas: true,
      quoted_match: /[;\t]/,
      record_delimiter: 'windows',
    },
  );
