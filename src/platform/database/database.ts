import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient, type Prisma } from '../../generated/prisma/client.js';
import { log } from '../logger.js';
import { newPool, QUERY_TIMEOUT_MS, type Postgres } from './connections.js';
import { newStatementNamer } from './statement-names.js';

export type Transaction = Prisma.TransactionClient;

export class Database extends PrismaClient {
  constructor(readonly postgres: Postgres) {
    const lost = (err: Error): void => log.warn({ err }, 'A database connection was lost');
    super({
      adapter: new PrismaPg(newPool(postgres), {
        schema: postgres.schema,
        statementNameGenerator: postgres.kind === 'pooler' ? undefined : newStatementNamer(),
        disposeExternalPool: true,
        onPoolError: lost,
        onConnectionError: lost,
      }),
      transactionOptions: { maxWait: QUERY_TIMEOUT_MS, timeout: 60_000 },
    });
  }
}
