export const { ODDSBOX_URL = 'http://127.0.0.1:3000', ODDSBOX_SITE, ODDSBOX_KEY } = process.env;

/** Calls a route under /v1 with the key. A refusal is thrown, with its `code`. */
export async function ask(path, method = 'GET') {
  const response = await fetch(`${ODDSBOX_URL}/v1/${path}`, {
    method,
    headers: { authorization: `Bearer ${ODDSBOX_KEY}` },
    signal: AbortSignal.timeout(10_000),
  });
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(`Oddsbox refused: ${body.detail}`), { code: body.code });
  return body;
}

/** Every page of a list. */
export async function askForAll(path, filter) {
  const query = new URLSearchParams({ ...filter, limit: 100 });
  const all = [];
  for (;;) {
    const { items, nextCursor } = await ask(`${path}?${query}`);
    all.push(...items);
    if (!nextCursor) return all;
    query.set('cursor', nextCursor);
  }
}
