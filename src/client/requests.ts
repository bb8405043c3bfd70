import { nanoid } from 'nanoid';
import { backOff, deadline, isOutage, isWorthRetrying, type RetryOptions } from './retries.js';

const TAKES_A_KEY = /\/v1\/sessions(\/[^/]+\/(moves|resign))?$/;
/** Posts that do no harm when they arrive twice. */
const REPEATABLE = /\/(join|check-code|rematch|sign-in|analysis|simulations|read|try|roster|deep-links)$/;

/** Sends a request until it is answered, if that is safe. Starting a game and moving are made safe by a key. */
export async function sendWithRetries(
  request: Request,
  { tries, timeoutMs, onConnection }: Required<RetryOptions>,
): Promise<Response> {
  const { method, headers, signal } = request;
  const path = new URL(request.url).pathname;
  const keyed = method === 'POST' && TAKES_A_KEY.test(path);
  if (keyed && !headers.has('idempotency-key')) headers.set('idempotency-key', nanoid());
  const safe = method === 'POST' ? keyed || REPEATABLE.test(path) : method !== 'DELETE';

  for (let failures = 0; ; failures++) {
    const last = !safe || failures + 1 >= tries;
    const limit = deadline(timeoutMs, signal);
    let response: Response | undefined;
    try {
      response = await whole(await fetch(request.clone(), { signal: limit.signal }));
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
async function whole(response: Response): Promise<Response> {
  const body = await response.arrayBuffer();
  const { status, statusText, headers } = response;
  return new Response(body.byteLength ? body : null, { status, statusText, headers });
}
