import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { BankEntry } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';
import { decodeCursor, buildPage, type PageQueryDto } from '../platform/http/lists.dto.js';
import type { BankDto, BankEntryDto, BankEntryListDto } from './bank.dto.js';

export const toBankEntryDto = ({ sessionId, amount, at }: BankEntry): BankEntryDto => ({
  sessionId,
  amount: Number(amount),
  at,
});

@Injectable()
export class BankService {
  constructor(private readonly db: Database) {}

  async readBalance(playerId: string): Promise<BankDto> {
    const { _sum } = await this.db.bankEntry.aggregate({ where: { playerId }, _sum: { amount: true } });
    return { balance: Number(_sum.amount) };
  }

  async listEntries(playerId: string, query: PageQueryDto): Promise<BankEntryListDto> {
    const entries = await this.db.bankEntry.findMany({
      where: { playerId, sessionId: { lt: decodeCursor(query, isUUID) } },
      orderBy: { sessionId: 'desc' },
      take: query.limit + 1,
    });
    return buildPage(entries, query, ({ sessionId }) => sessionId, toBankEntryDto);
  }
}
