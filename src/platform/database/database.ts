import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Prisma, PrismaClient } from '../../generated/prisma/client.js';
import { log } from '../logger.js';
import { QUERY_TIMEOUT_MS, type Postgres } from './connections.js';
import { newPool } from './pools.js';
import { newStatementNamer } from './statement-names.js';

export type Transaction = Prisma.TransactionClient;

/** As for Prisma, a stored time is in UTC. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text.replace(' ', 'T')}Z`));
const inUtc = (value: unknown): unknown => (value instanceof Date ? value.toISOString() : value);

export class Database extends PrismaClient {
  constructor(
    readonly postgres: Postgres,
    private readonly pool = newPool(postgres),
    private readonly nameOf = postgres.kind === 'pooler' ? undefined : newStatementNamer(),
  ) {
    const lost = (err: Error): void => log.warn({ err }, 'A database connection was lost');
    super({
      adapter: new PrismaPg(pool, {
        schema: postgres.schema,
        statementNameGenerator: nameOf,
        disposeExternalPool: true,
        onPoolError: lost,
        onConnectionError: lost,
      }),
      transactionOptions: { maxWait: QUERY_TIMEOUT_MS, timeout: 60_000 },
    });
  }

  /** Outside a transaction, SQL goes straight to the pool. Prisma's way there costs more than a short statement does. */
  override $queryRaw<Rows>(query: TemplateStringsArray | Prisma.Sql, ...parts: unknown[]): Prisma.PrismaPromise<Rows> {
    // Prisma makes a transaction's client from this one, less `$connect`.
    if (!this.$connect) return super.$queryRaw(query, ...parts);
    const { text, values } = 'raw' in query ? Prisma.sql(query, ...parts) : query;
    const result = this.pool.query({ name: this.nameOf?.({ sql: text }), text, values: values.map(inUtc), types });
    return result.then(({ rows }) => rows) as Prisma.PrismaPromise<Rows>;
  }
}
