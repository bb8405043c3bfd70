import { Injectable } from '@nestjs/common';
import { Database } from './database/database.js';

@Injectable()
export class HealthStore {
  constructor(private readonly db: Database) {}

  /** Throws unless the database takes writes. The statement changes nothing, but a read-only database refuses it. */
  async checkWritable(): Promise<void> {
    await this.db.$executeRaw`SELECT FROM _prisma_migrations WHERE false FOR UPDATE`;
  }
}
