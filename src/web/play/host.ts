import { effect } from '@preact/signals';
import { adopt, me } from '../common/account.js';
import { token, type Schemas } from '../common/api.js';
import { framed, siteOrigins } from '../common/facts.js';

type Message =
  | { type: 'ready' | 'token-expired' }
  | { type: 'resize'; height: number }
  | { type: 'move'; events: Schemas['Event'][] }
  | { type: 'finished'; session: Schemas['Session'] };

export { framed };

/** Any page may frame the public site's player. It hears of the game, and never of a token or a class. */
export function tellHost(message: Message): void {
  if (!framed) return;
  // The browser drops a message meant for another origin. Where it names the host, it is spared the complaint.
  const host = (location.ancestorOrigins as DOMStringList | undefined)?.[0] ?? '';
  for (const origin of siteOrigins?.includes(host) ? [host] : (siteOrigins ?? ['*']))
    parent.postMessage({ source: 'oddsbox', version: 1, ...message }, origin);
}

export function meetHost(): void {
  if (!framed) return;
  if (siteOrigins) {
    addEventListener('message', ({ source, origin, data }: MessageEvent<Record<string, unknown> | null>) => {
      if (source !== parent || !siteOrigins!.includes(origin) || data?.source !== 'oddsbox' || data.version !== 1)
        return;
      if (data.type === 'token' && typeof data.token === 'string') void tryToken(data.token);
    });
    // Said once for each token that fails, so that a host whose new token is no better can try again.
    effect(() => {
      if (me.value === null && !token.value) tellHost({ type: 'token-expired' });
    });
  }
  tellHost({ type: 'ready' });
  new ResizeObserver(() =>
    tellHost({ type: 'resize', height: Math.ceil(document.body.getBoundingClientRect().height) }),
  ).observe(document.body);
}

/** What signs no player in, such as a site's key, is dropped like an expired token. */
async function tryToken(given: string): Promise<void> {
  await adopt(given);
  if (!me.peek() && token.peek() === given) token.value = undefined;
}
