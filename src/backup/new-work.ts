const READING_METHODS = ['GET', 'HEAD', 'OPTIONS'];
/** These are POSTs only because their question needs a body. */
const READING_ROUTES = [
  '/v1/simulations',
  '/v1/questions/try',
  '/v1/numbers/read',
  '/v1/classes/check-code',
  '/v1/classes/:id/cards/check',
];

/** Whether an answered request may have changed the database. One that failed with a 5xx may have, and a refused one has not. */
export function mayHaveWritten(method: string, route: string | undefined, status: number): boolean {
  const isRefused = status >= 400 && status < 500;
  return !isRefused && !READING_METHODS.includes(method) && !READING_ROUTES.includes(route ?? '');
}
