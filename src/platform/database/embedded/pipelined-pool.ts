import pg from 'pg';
import { QUERY_TIMEOUT_MS } from '../connections.js';

/** Later statements wait for the next loan, where they can time out if the database has stalled. */
const JOINABLE_MS = 100;

interface Loan {
  client: Promise<pg.PoolClient>;
  joinableUntil: number;
  statements: number;
}

/**
 * PGlite has a single connection. A transaction borrows it alone, but lone statements share a loan, and each is sent
 * without waiting for the answer to the last. So the database works on while the main thread is busy.
 */
export class PipelinedPool extends pg.Pool {
  private loan: Loan | undefined;

  constructor(config: pg.PoolConfig) {
    super({ ...config, max: 1, pipeline: true, idleTimeoutMillis: 0, connectionTimeoutMillis: QUERY_TIMEOUT_MS });
    // A lost connection also fails its statements, which report it.
    this.on('connect', (client) => client.on('error', () => {}));
  }

  override connect(): Promise<pg.PoolClient> {
    // No statement may overtake a transaction, or it could wait for ever.
    this.loan = undefined;
    return super.connect();
  }

  override query = (async (statement: pg.QueryConfig) => {
    if (!this.loan || performance.now() > this.loan.joinableUntil)
      this.loan = { client: super.connect(), joinableUntil: performance.now() + JOINABLE_MS, statements: 0 };
    const { loan } = this;
    loan.statements++;
    try {
      return await (await loan.client).query(statement);
    } finally {
      if (!--loan.statements) await this.giveBack(loan);
    }
  }) as pg.Pool['query'];

  private async giveBack(loan: Loan): Promise<void> {
    if (this.loan === loan) this.loan = undefined;
    (await loan.client).release();
  }
}
