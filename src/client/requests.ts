import { nanoid } from 'nanoid';
import { backOff, startDeadline, isOutage, isWorthRetrying, type RetryOptions } from './retries.js';

/** The server takes no shorter key from a caller who has no token. */
const KEY_LENGTH = 32;

/** Sends a request until it is answered, if that is safe. A POST is made safe by a key. */
export async function sendWithRetries(
  request: Request,
  { tries, timeoutMs, onConnection }: Required<RetryOptions>,
): Promise<Response> {
  const { method, headers, signal } = request;
  if (method === 'POST' && !headers.has('idempotency-key')) headers.set('idempotency-key', nanoid(KEY_LENGTH));
  // A second DELETE would get a 404, and so hide that the first had worked.
  const safe = method !== 'DELETE';

  for (let failures = 0; ; failures++) {
    const last = !safe || failures + 1 >= tries;
    const limit = startDeadline(timeoutMs, signal);
    let response: Response | undefined;
    try {
      response = await readWholeResponse(await fetch(request.clone(), { signal: limit.signal }));
      onConnection(!isOutage(response));
      if (last || !isWorthRetrying(response)) return response;
    } catch (error) {
      if (signal.aborted) throw error;
      onConnection(false);
      if (last) throw error;
    } finally {
      limit.end();
    }
    await backOff(failures, response, signal);
  }
}

/** A connection can also drop in the middle of a body. */
async function readWholeResponse(response: Response): Promise<Response> {
  const body = await response.arrayBuffer();
  const { status, statusText, headers } = response;
  return new Response(body.byteLength ? body : null, { status, statusText, headers });
}
