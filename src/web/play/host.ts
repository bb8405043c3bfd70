import { batch, effect } from '@preact/signals';
import { me } from '../common/account.js';
import { api, token, type Schemas } from '../common/api.js';
import { framed, siteOrigins } from '../common/page-config.js';
import { loadFailure } from '../common/lazy.js';
import { t } from '../common/messages.js';
import { watchPageHeight } from '../common/page-height.js';
import { claimAddress } from './place.js';

type Message =
  | { type: 'ready' | 'token-expired' }
  | { type: 'error'; code: 'token-without-site' | 'token-of-another-site' | 'not-loaded'; detail: string }
  | { type: 'resize'; height: number }
  | { type: 'move'; events: Schemas['Event'][] }
  | { type: 'finished'; session: Schemas['Session'] };

/** Any page may frame the public site's player. It hears of the game, and never of a token or a class. */
export function tellHost(message: Message): void {
  if (!framed) return;
  // The browser drops a message meant for another origin. Where it names the host, it is spared the complaint.
  const host = (location.ancestorOrigins as DOMStringList | undefined)?.[0] ?? '';
  for (const origin of siteOrigins?.includes(host) ? [host] : (siteOrigins ?? ['*']))
    parent.postMessage({ source: 'oddsbox', version: 1, ...message }, origin);
}

/** The number of the last event that the host has heard of, by session. An answer and a stream may both bring an event. */
const lastTold: Record<string, number> = {};

export function tellHostOfEvents(session: Schemas['Session'], latest: Schemas['Event'][]): void {
  const events = latest.filter(({ number }) => number > (lastTold[session.id] ?? 0));
  if (!events.length) return;
  lastTold[session.id] = events.at(-1)!.number;
  tellHost({ type: 'move', events });
  if (events.some(({ type }) => type === 'finished')) tellHost({ type: 'finished', session });
}

export function connectToHost(): void {
  if (!framed) return;
  addEventListener('message', ({ source, origin, data }: MessageEvent<Record<string, unknown> | null>) => {
    if (source !== parent || data?.source !== 'oddsbox' || data.version !== 1 || data.type !== 'token') return;
    const given = data.token ?? undefined;
    if (given !== undefined && typeof given !== 'string') return;
    if (siteOrigins?.includes(origin)) void takeToken(given);
    else if (!siteOrigins && given)
      tellHost({ type: 'error', code: 'token-without-site', detail: t('play.token-without-site') });
  });
  // Said once for each token that fails, so that a host whose new token is no better can try again.
  if (siteOrigins) effect(() => void (me.value === null && tellHost({ type: 'token-expired' })));
  loadFailure.subscribe((detail) => detail && tellHost({ type: 'error', code: 'not-loaded', detail }));
  tellHost({ type: 'ready' });
  watchPageHeight((height) => tellHost({ type: 'resize', height }));
}

const siteId = new URLSearchParams(location.search).get('site')?.toLowerCase();

let tokensGiven = 0;

/**
 * No token signs the player out. What signs no player in, such as a site's key, is dropped like an expired token.
 * A token is used only once its player is known, so that nothing on one player's screen is done in another's name.
 */
async function takeToken(given: string | undefined): Promise<void> {
  const turn = ++tokensGiven;
  if (!me.peek()) me.value = undefined;
  let player = given ? await readPlayer(given) : undefined;
  if (turn !== tokensGiven) return;
  if (player && player.siteId !== siteId) {
    // Renewing it would not help, so the host hears of a mistake and the frame waits for another token.
    tellHost({ type: 'error', code: 'token-of-another-site', detail: t('play.token-of-another-site') });
    player = undefined;
  }
  if (!given) claimAddress(undefined);
  batch(() => {
    token.value = player ? given : undefined;
    if (!player || player.id !== me.peek()?.id) me.value = player;
  });
}

async function readPlayer(given: string): Promise<Schemas['OwnPlayer'] | null> {
  try {
    return (await api.GET('/v1/players/me', { headers: { authorization: `Bearer ${given}` } })).data ?? null;
  } catch {
    // It is not even fit for a header.
    return null;
  }
}
