import assert from 'node:assert/strict';
import fc from 'fast-check';
import { edited, edits } from './mutations.js';
import { built, unlessRefused, type Parser } from './parser.js';

const { listReadyUnits } = await built('assignments/units/ready-units');
const { listGames } = await built('catalogue/catalogue');
const { LeaderboardsService } = await built('leaderboards/leaderboards.service');
const { buildNewestFirstQuery, buildPage, PageQueryDto } = await built('platform/http/lists.dto');
const { validateDto } = await built('platform/http/validation');
const { DEFAULT_READER } = await built('platform/reader');
const { SessionsService } = await built('sessions/sessions.service');

// By PostgreSQL's manual, for uuid, integer and double precision.
const assertUuid = (key: string): void => assert.match(key, /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i);
const assertInteger = (key: number): void => assert(Number.isInteger(key) && Math.abs(key) < 2 ** 31, String(key));
const assertDouble = (key: number): void => assert(Number.isFinite(key), String(key));

/** What a service asks of its store, which never answers. */
const askedBy = (call: (store: (...asked: unknown[]) => Promise<never>) => Promise<unknown>): Promise<any[]> =>
  new Promise((resolve, reject) => call((...asked) => new Promise(() => resolve(asked))).catch(reject));

/** A list that is held in memory goes on from the item that the cursor names. */
function listInMemory(list: (query: object, reader: object) => any): List {
  const idsIn = (query: object): string[] => list(query, DEFAULT_READER).items.map(({ id }: any) => id);
  const ids = idsIn({ limit: 100 });
  return { keys: fc.constantFrom(...ids), keyIn: (query) => ids.at(-1 - idsIn(query).length)! };
}

interface List {
  keys: fc.Arbitrary<string>;
  /** The key that the list goes on from, once it is known to suit the database. */
  keyIn: (query: object) => string | Promise<string>;
}

const uuid = fc.uuid({ version: 7 });

/** One list for each kind of key. */
const LISTS: Record<string, List> = {
  rows: {
    keys: uuid,
    keyIn(query) {
      const key = buildNewestFirstQuery({}, query).where.id.lt;
      assertUuid(key);
      return key;
    },
  },
  events: {
    keys: fc.nat(999_999_999).map(String),
    async keyIn(query) {
      const [{ where }] = await askedBy((findMany) =>
        SessionsService.prototype.listEvents.call(
          { access: { read() {} }, db: { event: { findMany } } },
          {},
          '',
          query,
        ),
      );
      assertInteger(where.number.gt);
      return String(where.number.gt);
    },
  },
  leaderboard: {
    keys: fc.tuple(fc.double({ noNaN: true, noDefaultInfinity: true }), uuid).map((parts) => parts.join(' ')),
    async keyIn(query) {
      const [, { sort, playerId }] = await askedBy((readPage) =>
        LeaderboardsService.prototype.readPage.call(
          { standings: { readPage } },
          {},
          { source: { kind: 'preset' } },
          query,
        ),
      );
      assertDouble(sort);
      assertUuid(playerId);
      return `${sort} ${playerId}`;
    },
  },
  games: listInMemory(listGames),
  units: listInMemory(listReadyUnits),
};

const PIECES = [...'019afAF-. e=_', 'e999', 'e-999', '0x', 'NaN', 'Infinity', '2147483648', '__proto__'];
const inputs = fc.record({
  start: fc.oneof(...Object.entries(LISTS).map(([list, { keys }]) => keys.map((key) => ({ list, key })))),
  faults: fc.oneof(
    edits(PIECES),
    edits([...'0189']).map((all) => all.slice(0, 1)),
  ),
  within: fc.constantFrom(true, true, false),
});

const cursorAfter = (key: string): string => buildPage([key, ''], { limit: 1 }, String, String).nextCursor;

export const parser: Parser<typeof inputs> = {
  inputs,
  quickRuns: 300,
  async accepts({ start: { list, key }, faults, within }) {
    const keyIn = (cursor: string) => LISTS[list]!.keyIn(validateDto(PageQueryDto, { cursor, limit: '100' }));
    assert.equal(await keyIn(cursorAfter(key)), key);
    const cursor = within ? cursorAfter(edited(key, faults)) : edited(cursorAfter(key), faults);
    return (await unlessRefused(() => keyIn(cursor))) !== undefined;
  },
};
