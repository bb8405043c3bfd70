import pg from 'pg';

/** A PostgreSQL that `pg` can connect to. */
export interface Postgres {
  /** The embedded one takes a single connection at a time. Behind a pooler, nothing outlasts its transaction. */
  kind: 'embedded' | 'server' | 'pooler';
  /** Where Oddsbox's tables are. */
  schema: string;
  config: pg.ClientConfig;
  /** SQL that each new connection runs first. */
  setUp?: string;
  close(): Promise<void>;
}

export const QUERY_TIMEOUT_MS = 10_000;
const POOL_SIZE = 10;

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

class Connection extends pg.Client {
  private readonly reported = new Map<string, string>();

  constructor(config?: pg.ClientConfig) {
    super(config);
    this.connection.on('parameterStatus', (status: { parameterName: string; parameterValue: string }) =>
      this.reported.set(status.parameterName, status.parameterValue),
    );
  }

  /**
   * After a time-out a connection may still be inside its transaction, where later moves would be answered and never
   * committed. One that is read-only could stay so after the database had recovered.
   */
  get isReusable(): boolean {
    const readOnly = ['default_transaction_read_only', 'in_hot_standby'].some((it) => this.reported.get(it) === 'on');
    return this.getTransactionStatus() === 'I' && !readOnly;
  }
}

export function newPool({ kind, config, setUp }: Postgres): pg.Pool {
  const limits =
    kind === 'embedded'
      ? { max: 1, idleTimeoutMillis: 0, connectionTimeoutMillis: QUERY_TIMEOUT_MS }
      : { max: POOL_SIZE, query_timeout: QUERY_TIMEOUT_MS };
  // A server would go on waiting for a lock after Oddsbox had hung up, and such waits would use up its connections.
  const first = kind === 'server' ? `${setUp}; SET lock_timeout = ${QUERY_TIMEOUT_MS - 1000}` : setUp;
  // The pool awaits this, though its types do not say so.
  const onConnect = (client: pg.ClientBase): unknown => first && client.query(first);
  // The pool itself drops a connection whose lone statement failed, but takes any back from a transaction.
  return new pg.Pool({ ...config, ...limits, Client: Connection, onConnect }).on('release', (error, client) => {
    if (!error && client instanceof Connection && !client.isReusable) void client.end();
  });
}
