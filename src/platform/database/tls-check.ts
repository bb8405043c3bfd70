import { Injectable } from '@nestjs/common';
import { Job } from '../jobs/job.js';
import { Database } from './database.js';

const CHECK_MS = 30_000;

/** libpq chooses for each connection whether to use TLS. `pg` cannot, so this follows a server that turns it on or off. */
@Injectable()
export class TlsCheck {
  constructor(private readonly db: Database) {}

  @Job({ pauseMs: CHECK_MS, firstDelayMs: CHECK_MS })
  async chooseTlsAgain(): Promise<void> {
    await this.db.postgres.chooseTlsAgain?.();
  }
}
