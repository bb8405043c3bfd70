import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { invalidField } from '../problem.js';
import { FromText, Integer, Optional, Text } from './fields.js';

export class PageQueryDto {
  @FromText() @Integer([1, 100]) limit: number = 25;
  /** The `nextCursor` of the page before. */
  @Optional() @Text(500) cursor?: string;
}

export interface List<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function listOf<Item>(item: Type<Item>): Type<List<Item>> {
  class Page implements List<Item> {
    @ApiProperty({ type: [item] }) items!: Item[];
    @ApiProperty({ type: String, nullable: true, description: 'Null on the last page.' }) nextCursor!: string | null;
  }
  return Page;
}

/** The key of the row after which a page starts. */
export function keyAfter({ cursor }: PageQueryDto, isKey: (key: string) => boolean): string | undefined {
  if (cursor === undefined) return undefined;
  const key = Buffer.from(cursor, 'base64url').toString();
  if (!isKey(key)) throw invalidField('cursor', 'cursor must be a nextCursor that this list gave');
  return key;
}

/** Makes a page from up to `limit + 1` rows: the spare one shows that more follow. */
export function pageOf<Row, Item>(
  rows: Row[],
  { limit }: PageQueryDto,
  keyOf: (row: Row) => string | number,
  itemOf: (row: Row) => Item,
): List<Item> {
  const nextCursor = rows.length > limit ? Buffer.from(String(keyOf(rows[limit - 1]!))).toString('base64url') : null;
  return { items: rows.slice(0, limit).map(itemOf), nextCursor };
}
