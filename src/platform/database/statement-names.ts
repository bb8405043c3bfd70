import { LRUCache } from 'lru-cache';

const USES_BEFORE_NAMING = 3;
/** Each connection keeps each plan for good. */
const MOST_NAMES = 200;
/** Prisma writes such a list out, so each length is another statement. */
const HAS_LIST = / IN \(\$\d+,|\), ?\(\$/;

/** A statement with this comment in it is never named. */
const PLAN_EACH_TIME = '/* plan each time */';

/** Names the statements that keep coming, so that PostgreSQL parses and plans each once. That is most of what a short one costs. */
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
