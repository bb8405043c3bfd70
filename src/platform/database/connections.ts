import pg from 'pg';

/** A PostgreSQL that `pg` can connect to. */
export interface Postgres {
  /** The embedded one takes a single connection at a time. Behind a pooler, nothing outlasts its transaction. */
  kind: 'embedded' | 'server' | 'pooler';
  /** Where Oddsbox's tables are. */
  schema: string;
  config: pg.ClientConfig;
  /** Finds out afresh whether to use TLS, and changes `config.ssl` for later connections. */
  chooseTlsAgain?: () => Promise<void>;
  /** SQL that each new connection runs first. */
  setUp?: string;
  close(): Promise<void>;
}

export const QUERY_TIMEOUT_MS = 10_000;

/** Lends a connection outside the pool, with no time limit on its queries. */
export async function withClient<T>(
  { config, setUp }: Pick<Postgres, 'config' | 'setUp'>,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  // A lost connection also fails the running query, which reports it.
  const client = new pg.Client(config).on('error', () => {});
  await client.connect();
  try {
    if (setUp) await client.query(setUp);
    return await work(client);
  } finally {
    await client.end();
  }
}
