import pg from 'pg';
import { QUERY_TIMEOUT_MS, type Postgres } from './connections.js';
import { prepareConnection } from './connections.store.js';
import { PipelinedPool } from './embedded/pipelined-pool.js';

const POOL_SIZE = 10;
/** A server would go on waiting for a lock after Oddsbox had hung up, and such waits would use up its connections. */
const LOCK_TIMEOUT_MS = QUERY_TIMEOUT_MS - 1000;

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

export function newPool(postgres: Postgres): pg.Pool {
  const { kind, config } = postgres;
  // The pool awaits this, though its types do not say so.
  const onConnect = (client: pg.ClientBase): unknown => prepareConnection(client, postgres, LOCK_TIMEOUT_MS);
  // The pool copies its options, so each new connection has to look up whether TLS is in use by now.
  class Client extends Connection {
    constructor(copied?: pg.ClientConfig) {
      // The pool hides the password from a spread, so it comes from `config` as well.
      super({ ...copied, password: config.password, ssl: config.ssl });
    }
  }
  const options = { ...config, Client, onConnect };
  const pool =
    kind === 'embedded'
      ? new PipelinedPool(options)
      : new pg.Pool({ ...options, max: POOL_SIZE, query_timeout: QUERY_TIMEOUT_MS });
  // The pool drops a connection on which a single statement failed, but would reuse one from a failed transaction.
  return pool.on('release', (error, client) => {
    if (!error && client instanceof Connection && !client.isReusable) void client.end();
  });
}
