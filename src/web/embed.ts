// Defines <oddsbox-game>, which wraps /play in a frame and turns its messages into DOM events.

import { tooOldNotice } from './too-old.js';

/** The build writes each message in where it is used, since this script loads no other. */
declare const ENGLISH: Record<'page.too-old' | 'page.embedded-game', string>;

const FIELDS = ['game', 'preset', 'players', 'join', 'assignment', 'site', 'theme', 'accent', 'background', 'bare'];
const TOLD = ['ready', 'resize', 'token-expired', 'move', 'finished'];
const SCRIPT = document.currentScript as HTMLScriptElement;
const playUrl = (): URL => new URL('play', SCRIPT.src);

// This file is compiled to ES5, whose classes cannot call HTMLElement's constructor themselves.
function BaseElement(this: object): HTMLElement {
  return Reflect.construct(HTMLElement, [], this.constructor) as HTMLElement;
}
BaseElement.prototype = HTMLElement.prototype;

class OddsboxGame extends (BaseElement as unknown as typeof HTMLElement) {
  static observedAttributes = FIELDS.concat('label');
  private readonly _frame = document.createElement('iframe');
  private _token: string | undefined;
  private _ready = false;

  constructor() {
    super();
    this._frame.style.cssText = 'display:block;width:100%;height:40rem;border:0';
    this._frame.allowFullscreen = true;
    this.attachShadow({ mode: 'open' }).append(this._frame);
    // A token set before this script ran would hide the property.
    const early = this.token;
    Reflect.deleteProperty(this, 'token');
    this.token = early;
  }

  get token(): string | undefined {
    return this._token;
  }

  set token(token: string | undefined) {
    this._token = token;
    if (token && this._ready)
      this._frame.contentWindow?.postMessage({ source: 'oddsbox', version: 1, type: 'token', token }, playUrl().origin);
  }

  connectedCallback(): void {
    addEventListener('message', this._hear);
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this._hear);
    this._ready = false;
  }

  attributeChangedCallback(): void {
    this._frame.title = this.getAttribute('label') || ENGLISH['page.embedded-game'];
    const url = playUrl();
    for (const field of FIELDS) if (this.hasAttribute(field)) url.searchParams.set(field, this.getAttribute(field)!);
    if (!this.isConnected || this._frame.src === url.href) return;
    this._ready = false;
    this._frame.src = url.href;
  }

  private readonly _hear = (event: MessageEvent<Record<string, unknown> | null>): void => {
    if (event.source !== this._frame.contentWindow || event.origin !== playUrl().origin) return;
    const { source, version, type } = event.data ?? {};
    if (source !== 'oddsbox' || version !== 1 || !TOLD.includes(type as string)) return;
    // A rest pattern would cost a tenth of the file in ES5.
    const detail = Object.assign({}, event.data);
    for (const field of ['source', 'version', 'type']) delete detail[field];
    if (type === 'resize') this._frame.style.height = `${Number(detail.height)}px`;
    if (type === 'ready') {
      this._ready = true;
      this.token = this._token;
    }
    this.dispatchEvent(new CustomEvent(`oddsbox-${type as string}`, { detail, bubbles: true, composed: true }));
  };
}

function explain(): void {
  const games = document.querySelectorAll('oddsbox-game');
  for (let index = 0; index < games.length; index++) games[index]!.appendChild(tooOldNotice(ENGLISH['page.too-old']));
}

// A browser that has custom elements but is too old to play is told so by the frame.
if (!window.customElements) {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', explain);
  else explain();
} else if (!customElements.get('oddsbox-game')) customElements.define('oddsbox-game', OddsboxGame);
