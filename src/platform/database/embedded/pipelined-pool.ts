import pg from 'pg';
import { QUERY_TIMEOUT_MS } from '../connections.js';

/** Later statements wait for the next loan, so that few are sent to a database that has stalled. */
const JOINABLE_MS = 100;

/** The connection, lent to statements that come close together. It is given back when all have been answered. */
class Loan {
  private readonly began = performance.now();
  private unanswered = 0;
  private timer!: NodeJS.Timeout;
  private readonly overdue = new Promise<never>((_, reject) => {
    this.timer = setTimeout(() => reject(new Error('Query read timeout')), QUERY_TIMEOUT_MS);
  });

  constructor(private readonly client: Promise<pg.PoolClient>) {}

  get isJoinable(): boolean {
    return this.unanswered > 0 && performance.now() - this.began < JOINABLE_MS;
  }

  query(statement: pg.QueryConfig): Promise<pg.QueryResult> {
    return Promise.race([this.send(statement), this.overdue]);
  }

  private async send(statement: pg.QueryConfig): Promise<pg.QueryResult> {
    this.unanswered++;
    try {
      return await (await this.client).query(statement);
    } finally {
      if (!--this.unanswered) {
        clearTimeout(this.timer);
        (await this.client).release();
      }
    }
  }
}

/**
 * PGlite has a single connection. A transaction borrows it alone, but other statements share a loan, and each is sent
 * without waiting for the answer to the last. So the database works on while the main thread is busy.
 *
 * Against a plain pool of one connection, it carries about a quarter more moves a second (the benchmark `moves-time`),
 * and a pupil's game takes about a tenth less processor time (`school-time`).
 */
export class PipelinedPool extends pg.Pool {
  private loan: Loan | undefined;

  constructor(config: pg.PoolConfig) {
    super({ ...config, max: 1, pipeline: true, idleTimeoutMillis: 0, connectionTimeoutMillis: QUERY_TIMEOUT_MS });
    // A lost connection also fails its statements, which report it.
    this.on('connect', (client) => client.on('error', () => {}));
  }

  override connect(): Promise<pg.PoolClient> {
    // No statement may overtake a transaction that is waiting.
    this.loan = undefined;
    return super.connect();
  }

  override query = ((statement: pg.QueryConfig) => {
    if (!this.loan?.isJoinable) this.loan = new Loan(super.connect());
    return this.loan.query(statement);
  }) as pg.Pool['query'];
}
