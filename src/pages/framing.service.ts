import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Database } from '../platform/database/database.js';

export interface FramingSite {
  /** The pages that may put the game in a frame. */
  origins: string[];
  currency: string;
}

@Injectable()
export class FramingService {
  constructor(private readonly db: Database) {}

  /** The id comes straight from a page's address, so it may be anything. */
  async findSite(id: unknown): Promise<FramingSite | null> {
    if (typeof id !== 'string' || !isUUID(id)) return null;
    return this.db.site.findUnique({ where: { id }, select: { origins: true, currency: true } });
  }
}
