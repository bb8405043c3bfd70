import { Prisma } from '../../generated/prisma/client.js';

/** Each of a model's columns, under its field's name. */
export function columnsOf(table: string, fields: Record<string, string>): Prisma.Sql {
  const columns = Object.keys(fields).map(
    (field) => `${table}.${field.replace(/[A-Z]/g, '_$&').toLowerCase()} AS "${field}"`,
  );
  return Prisma.raw(columns.join(', '));
}

/** Objects as a subquery with these columns. They are one parameter, so the statement is the same for any number. */
export const rowsFrom = (objects: object[], columns: Prisma.Sql, where = Prisma.sql`true`): Prisma.Sql =>
  Prisma.sql`(
    SELECT * FROM json_to_recordset(${JSON.stringify(objects)}::json) AS given (${columns}) WHERE ${where}
  )`;
