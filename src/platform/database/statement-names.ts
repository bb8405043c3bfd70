import { LRUCache } from 'lru-cache';

const USES_BEFORE_NAMING = 3;
/** A connection never frees a prepared statement, so their number is capped. */
const MOST_NAMES = 200;
/** Prisma gives each item of a list its own parameter, so lists of different lengths would use up the names. */
const HAS_LIST = / IN \(\$\d+,|\), ?\(\$/;

/** A statement with this comment in it is never named. */
const PLAN_EACH_TIME = '/* plan each time */';

/** Names frequent statements, so that PostgreSQL prepares each once. Parsing and planning are most of a short statement's cost. */
export function newStatementNamer(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  const uses = new LRUCache<string, number>({ max: MOST_NAMES });
  return ({ sql }) => {
    const name = names.get(sql);
    if (name || names.size === MOST_NAMES || HAS_LIST.test(sql) || sql.includes(PLAN_EACH_TIME)) return name ?? '';
    const count = (uses.get(sql) ?? 0) + 1;
    uses.set(sql, count);
    if (count === USES_BEFORE_NAMING) names.set(sql, `s${names.size}`);
    return '';
  };
}
