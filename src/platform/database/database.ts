import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { PrismaClient, type Prisma } from '../../generated/prisma/client.js';
import { log } from '../logger.js';

/** A PostgreSQL that `pg` can connect to. The embedded one takes a single connection at a time. */
export interface Postgres {
  embedded: boolean;
  config: pg.ClientConfig;
  close(): Promise<void>;
}

export type Transaction = Prisma.TransactionClient;

const POOL_SIZE = 10;
const PATIENCE_MS = 10_000;

/** SQL that opens with `-- prepare: name` is planned once on each connection. */
const statementName = ({ sql }: { sql: string }): string => /^\s*-- prepare: (\w+)/.exec(sql)?.[1] ?? '';

export class Database extends PrismaClient {
  constructor(readonly postgres: Postgres) {
    const pool = postgres.embedded
      ? { max: 1, idleTimeoutMillis: 0, connectionTimeoutMillis: PATIENCE_MS }
      : { max: POOL_SIZE, query_timeout: PATIENCE_MS };
    const lost = (err: Error): void => log.warn({ err }, 'A database connection was lost');
    super({
      adapter: new PrismaPg(
        { ...postgres.config, ...pool },
        { statementNameGenerator: statementName, onPoolError: lost, onConnectionError: lost },
      ),
      transactionOptions: { maxWait: PATIENCE_MS, timeout: 60_000 },
    });
  }
}
