import pg from 'pg';
import { COMMIT_CHANNEL, INSTANCE_ID } from '../../commits/commit-row.js';

/** Hears of other instances' commits through PostgreSQL's LISTEN, on a connection of its own. */
export class CommitListener {
  private client: pg.Client | undefined;

  constructor(private readonly onCommit: (sessionId: string, version: number) => void) {}

  /** Connects if need be. Call it regularly, since that also finds a connection that has died silently. */
  async listen(config: pg.ClientConfig): Promise<void> {
    try {
      if (!this.client) {
        this.client = new pg.Client(config)
          // A broken connection fails the next call, which replaces it.
          .on('error', () => {})
          .on('notification', ({ payload = '' }) => {
            const [instanceId, sessionId, version] = payload.split(' ');
            if (instanceId !== INSTANCE_ID) this.onCommit(sessionId!, Number(version));
          });
        await this.client.connect();
      }
      await this.client.query(`LISTEN ${COMMIT_CHANNEL}`);
    } catch (error) {
      void this.client?.end();
      this.client = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.client?.end();
  }
}
