export interface RetryOptions {
  /** How often to send a request in all, or to reconnect a stream in a row. By default, 8. */
  tries?: number;
  /** How long one try may take. By default, 15 seconds. */
  timeoutMs?: number;
  /** Hears whether the server could be reached, after every try. */
  onConnection?: (connected: boolean) => void;
}

export const isOutage = ({ status }: Response): boolean => status >= 502 && status <= 504;

export const isWorthRetrying = (response: Response): boolean => isOutage(response) || response.status === 429;

/** Waits longer after each failure, by a random amount, so that a class does not come back all at once. */
export function backOff(failures: number, response: Response | undefined, signal?: AbortSignal): Promise<void> {
  const asked = 1000 * Number(response?.headers.get('retry-after')) || 0;
  const ms = asked + Math.min(4000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wait = startDeadline(ms, signal);
    if (wait.signal.aborted) resolve();
    wait.signal.addEventListener('abort', () => resolve());
  });
}

/** A signal that aborts with its parent, or after a time that can be put off. Older iPads lack `AbortSignal.any`. */
export function startDeadline(
  ms: number,
  parent?: AbortSignal,
): { signal: AbortSignal; putOff(ms: number): void; end(): void } {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function end(reason?: unknown): void {
    clearTimeout(timer);
    parent?.removeEventListener('abort', follow);
    controller.abort(reason);
  }
  const follow = (): void => end(parent!.reason);
  function putOff(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => end(new DOMException('The server took too long to answer', 'TimeoutError')), ms);
  }
  putOff(ms);
  parent?.addEventListener('abort', follow);
  if (parent?.aborted) follow();
  return { signal: controller.signal, putOff, end };
}
