import { signal } from '@preact/signals';
import { createClient, OddsboxError } from '../../client/index.js';
import { baseUrl } from './page-config.js';
import { acceptLanguage } from './language.js';
import { t } from './messages.js';
import { describeRefusal } from './server-words.js';

export { must, OddsboxError, type Schemas } from '../../client/index.js';

export const token = signal<string | undefined>(undefined);
export const connected = signal(true);

/** It never gives up on a request that is safe to repeat. Meanwhile the page says that the connection is lost. */
export const api = createClient({
  baseUrl,
  token: () => token.peek(),
  tries: Infinity,
  onConnection(now) {
    // Something must keep asking, or the page would not notice the connection's return.
    if (!now && connected.peek()) void api.GET('/health');
    connected.value = now;
  },
});

api.use({ onRequest: ({ request }) => request.headers.set('accept-language', acceptLanguage()) });

/** Every item of a list. */
export async function readAllPages<Item>(
  page: (query: { limit: number; cursor?: string }) => Promise<{ items: Item[]; nextCursor: string | null }>,
  cursor?: string,
): Promise<Item[]> {
  const { items, nextCursor } = await page({ limit: 100, cursor });
  return nextCursor ? [...items, ...(await readAllPages(page, nextCursor))] : items;
}

export const describeError = (error: unknown): string =>
  error instanceof OddsboxError ? describeRefusal(error.message, error.problem?.errors) : t('page.unreachable');

/** The server says that there is no such thing, or none for this user. */
export const isNotFound = (error: unknown): boolean => error instanceof OddsboxError && error.status === 404;

/** For a `catch`, where what is not there is no failure. */
export function ignoreNotFound(error: unknown): undefined {
  if (!isNotFound(error)) throw error;
}

/** An error that the page raises itself. `describeError` shows its words as it shows the server's. */
export const createRefusal = (detail: string): OddsboxError => new OddsboxError(new Response(), { detail });
