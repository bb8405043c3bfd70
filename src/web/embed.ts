// Defines <oddsbox-game> and <oddsbox-leaderboard>. Each wraps a page in a frame, and turns its messages into DOM events.

import { createTooOldNotice } from './too-old.js';

type Id = 'page.too-old' | 'page.embedded-game' | 'page.embedded-board';

/** The build writes in these messages of each language, since this script loads no other. */
declare const WORDS: Record<string, Record<Id, string> | undefined>;

function translate(id: Id, game: Element): string {
  const findWords = (locale: string | null): Record<Id, string> | undefined =>
    WORDS[(locale ?? '').toLowerCase().split('-')[0]!];
  return (findWords(game.getAttribute('lang')) ?? findWords(navigator.language) ?? WORDS.en!)[id];
}

type Token = string | null | undefined;

const FIELDS = [
  'game',
  'preset',
  'players',
  'dice',
  'join',
  'assignment',
  'view',
  'experiment',
  'site',
  'theme',
  'accent',
  'background',
  'bare',
  'lang',
  'currency',
  'metric',
  'period',
  'limit',
];
const EVENT_TYPES = ['ready', 'resize', 'token-expired', 'move', 'finished', 'error'];
const STYLE = ':host{display:block;overflow:auto}:host([hidden]){display:none}';
/** A frame's `ready` can arrive just after its `load`. Waiting only saves a request. */
const READY_DELAY_MS = 500;
/** How long the server has to explain a silent frame, before the host is told that it did not load. */
const EXPLANATION_MS = 5000;
const SCRIPT = document.currentScript as HTMLScriptElement;
const resolveUrl = (path: string): URL => new URL(path, SCRIPT.src);

/** The frames' addresses that are in use on this page. */
const addressesInUse: Record<string, boolean> = {};

// This file is compiled to ES5, whose classes cannot call HTMLElement's constructor themselves.
function BaseElement(this: object): HTMLElement {
  return Reflect.construct(HTMLElement, [], this.constructor) as HTMLElement;
}
BaseElement.prototype = HTMLElement.prototype;

class OddsboxFrame extends (BaseElement as unknown as typeof HTMLElement) {
  static observedAttributes = FIELDS.concat('label');
  private readonly _frame = document.createElement('iframe');
  private readonly _root = this.attachShadow({ mode: 'open' });
  private readonly _isGame = this.localName === 'oddsbox-game';
  private _token: Token;
  private _ready = false;
  private _silent = true;
  private _silenceTimer: number | undefined;
  /** The address that the attributes give, which identical elements share. */
  private _wanted = '';

  constructor() {
    super();
    this._frame.style.cssText = 'display:block;width:100%;height:40rem;border:0';
    this._frame.allowFullscreen = true;
    addStyle(this._root);
    // A token set before this script ran would hide the property.
    const early = this.token;
    Reflect.deleteProperty(this, 'token');
    this.token = early;
  }

  get token(): Token {
    return this._token;
  }

  set token(token: Token) {
    this._token = token;
    const message = { source: 'oddsbox', version: 1, type: 'token', token: token || null };
    if (this._ready) this._frame.contentWindow?.postMessage(message, resolveUrl('').origin);
  }

  connectedCallback(): void {
    addEventListener('message', this._handleMessage);
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this._handleMessage);
    this._unload();
  }

  private _unload(): void {
    if (this._frame.parentNode) addressesInUse[this._frame.src] = false;
    this._ready = false;
    this._silent = true;
    clearTimeout(this._silenceTimer);
    this._frame.remove();
  }

  attributeChangedCallback(): void {
    this._frame.title =
      this.getAttribute('label') || translate(this._isGame ? 'page.embedded-game' : 'page.embedded-board', this);
    const url = resolveUrl(this._isGame ? 'play' : 'leaderboard');
    for (const field of FIELDS) if (this.hasAttribute(field)) url.searchParams.set(field, this.getAttribute(field)!);
    if (!this.isConnected || (this._frame.isConnected && this._wanted === url.href)) return;
    this._wanted = url.href;
    // Only the first page of a newly added frame stays out of the host's history.
    this._unload();
    // Identical elements are numbered in the order that they appear, so that each finds its own game after a reload.
    for (let copy = 2; addressesInUse[url.href]; copy++) url.searchParams.set('copy', String(copy));
    addressesInUse[url.href] = true;
    this._frame.src = url.href;
    this._frame.onload = () => (this._silenceTimer = window.setTimeout(this._explainSilence, READY_DELAY_MS));
    this._root.append(this._frame);
  }

  /** A browser hides why a frame is silent, so the server is asked. If nothing is wrong, the frame stays as it is. */
  private readonly _explainSilence = (): void => {
    if (!this._silent) return;
    const url = resolveUrl('embed-check');
    // Any page may frame a public board, whatever its site's origins are.
    for (const field of this._isGame ? ['site', 'lang'] : ['lang'])
      if (this.hasAttribute(field)) url.searchParams.set(field, this.getAttribute(field)!);
    const outer = Array.from((location.ancestorOrigins as DOMStringList | undefined) ?? []);
    for (const origin of [`${location.protocol}//${location.host}`].concat(outer))
      url.searchParams.append('origin', origin);
    this._frame.onload = null;
    this._frame.contentWindow?.location.replace(url);
    this._silenceTimer = window.setTimeout(() => {
      if (this._silent) this._raise('error', { code: 'not-loaded', detail: this._frame.src });
    }, EXPLANATION_MS);
  };

  private readonly _handleMessage = (event: MessageEvent<Record<string, unknown> | null>): void => {
    if (event.source !== this._frame.contentWindow || event.origin !== resolveUrl('').origin) return;
    const { source, version, type } = event.data ?? {};
    if (source !== 'oddsbox' || version !== 1) return;
    this._silent = false;
    if (!EVENT_TYPES.includes(type as string)) return;
    // A rest pattern would cost a tenth of the file in ES5.
    const detail = Object.assign({}, event.data);
    for (const field of ['source', 'version', 'type']) delete detail[field];
    if (type === 'resize') this._frame.style.height = `${Number(detail.height)}px`;
    if (type === 'ready') {
      this._ready = true;
      if (this._token) this.token = this._token;
    }
    this._raise(type as string, detail);
  };

  private _raise(type: string, detail: Record<string, unknown>): void {
    if (type === 'error') console.error(`<${this.localName}> ${detail.code as string}: ${detail.detail as string}`);
    this.dispatchEvent(new CustomEvent(`oddsbox-${type}`, { detail, bubbles: true, composed: true }));
  }
}

/** A host's Content-Security-Policy can refuse a `<style>`, which only Safari before 16.4 needs. */
function addStyle(root: ShadowRoot): void {
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
  } else root.appendChild(document.createElement('style')).textContent = STYLE;
}

function showTooOldNotices(): void {
  const games = document.querySelectorAll('oddsbox-game,oddsbox-leaderboard');
  for (let index = 0; index < games.length; index++)
    games[index]!.appendChild(createTooOldNotice(translate('page.too-old', games[index]!)));
}

// A browser that has custom elements but is too old to play is told so by the frame.
if (!window.customElements) {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', showTooOldNotices);
  else showTooOldNotices();
} else if (!customElements.get('oddsbox-game')) {
  customElements.define('oddsbox-game', OddsboxFrame);
  // A class can be defined under only one name.
  customElements.define('oddsbox-leaderboard', class extends OddsboxFrame {});
}
