import { framed } from '../common/page-config.js';
import { watchPageHeight } from '../common/page-height.js';

type Message = { type: 'ready' } | { type: 'resize'; height: number } | { type: 'error'; code: string; detail: string };

/** Any page may hear this, since the board is public. */
export function tellHost(message: Message): void {
  if (framed) parent.postMessage({ source: 'oddsbox', version: 1, ...message }, '*');
}

export function connectToHost(): void {
  tellHost({ type: 'ready' });
  watchPageHeight((height) => tellHost({ type: 'resize', height }));
}
