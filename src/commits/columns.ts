type ScalarType = 'uuid' | 'text' | 'int' | 'bigint' | 'float8' | 'boolean' | 'timestamp' | 'json';

/** The PostgreSQL type of each of a row's fields. The compiler refuses a field that is missing or unknown. */
export type ColumnTypes<Row> = Record<keyof Row, ScalarType | `${ScalarType}[]`>;

/** A column has its field's name in snake case, so `playerId` is stored in `player_id`. */
export const toColumnName = (field: string): string => field.replace(/[A-Z]/g, '_$&').toLowerCase();
