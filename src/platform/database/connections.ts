import pg from 'pg';
import { prepareConnection, type ConnectionTarget } from './connections.store.js';

/** A PostgreSQL that `pg` can connect to. */
export interface Postgres extends ConnectionTarget {
  config: pg.ClientConfig;
  /** Finds out afresh whether to use TLS, and changes `config.ssl` for later connections. */
  chooseTlsAgain?: () => Promise<void>;
  close(): Promise<void>;
}

export const QUERY_TIMEOUT_MS = 10_000;

/** Lends a connection outside the pool, with no time limit on its queries. */
export async function withClient<T>(
  target: Postgres | Pick<Postgres, 'config'>,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  // A lost connection also fails the running query, which reports it.
  const client = new pg.Client(target.config).on('error', () => {});
  await client.connect();
  try {
    if ('kind' in target) await prepareConnection(client, target);
    return await work(client);
  } finally {
    await client.end();
  }
}
