import { useState } from 'preact/hooks';
import { api } from './api.js';
import { useEvery } from './hooks.js';

/** The header gives whole seconds and takes a while to arrive, so it can be this far behind with no clock having changed. */
const LAG_MS = 3000;

/** A school laptop's clock may be minutes out, which would make a busy class look idle, or a player's time look spent. */
let serverAheadMs: number | undefined;
api.use({
  onResponse({ request, response }) {
    const aheadMs = Date.parse(response.headers.get('date') ?? '') - Date.now();
    // Other answers may come from the browser's cache, with an old date.
    if (Number.isNaN(aheadMs) || !/\/v1\/(assignments|sessions)\//.test(request.url)) return;
    if (serverAheadMs === undefined || aheadMs > serverAheadMs || aheadMs < serverAheadMs - LAG_MS)
      serverAheadMs = aheadMs;
  },
});

export const getServerTime = (): number => Date.now() + (serverAheadMs ?? 0);

/** The time by the server's clock. The component is drawn again at each tick. */
export function useServerTime(tickMs: number): number {
  const [, setTicks] = useState(0);
  useEvery(tickMs, () => setTicks((ticks) => ticks + 1));
  return getServerTime();
}
