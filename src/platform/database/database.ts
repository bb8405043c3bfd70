import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Prisma, PrismaClient } from '../../generated/prisma/client.js';
import { log } from '../logger.js';
import { QUERY_TIMEOUT_MS, type Postgres } from './connections.js';
import { newPool } from './pools.js';
import { newStatementNamer } from './statement-names.js';

export type Transaction = Prisma.TransactionClient;

/** Values come back as they do from Prisma: a stored time is in UTC, and a `bigint`, such as `count(*)`, is one. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text.replace(' ', 'T')}Z`));
types.setTypeParser(pg.types.builtins.INT8, BigInt);
const convertDateToUtc = (value: unknown): unknown => (value instanceof Date ? value.toISOString() : value);

export class Database extends PrismaClient {
  constructor(
    readonly postgres: Postgres,
    private readonly pool = newPool(postgres),
    private readonly nameStatement = postgres.kind === 'pooler' ? undefined : newStatementNamer(),
  ) {
    const logLostConnection = (err: Error): void => log.warn({ err }, 'A database connection was lost');
    super({
      adapter: new PrismaPg(pool, {
        schema: postgres.schema,
        statementNameGenerator: nameStatement,
        disposeExternalPool: true,
        onPoolError: logLostConnection,
        onConnectionError: logLostConnection,
      }),
      transactionOptions: { maxWait: QUERY_TIMEOUT_MS, timeout: 60_000 },
    });
  }

  /**
   * Runs one of the statements that a lesson makes all the time. With no transaction it goes straight to the pool, which
   * saves a quarter of the server's time for a pupil's game on PostgreSQL. Any other raw SQL uses `$queryRaw`.
   */
  async queryDirectly<Row>(sql: Prisma.Sql, tx?: Transaction): Promise<Row[]> {
    if (tx) return tx.$queryRaw<Row[]>(sql);
    const { text, values } = sql;
    const { rows } = await this.pool.query({
      name: this.nameStatement?.({ sql: text }),
      text,
      values: values.map(convertDateToUtc),
      types,
    });
    return rows as Row[];
  }
}
