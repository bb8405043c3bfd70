// Defines <oddsbox-game>, which wraps /play in a frame and turns its messages into DOM events.

const FIELDS = ['game', 'preset', 'players', 'join', 'assignment', 'site'];
const TOLD = ['ready', 'resize', 'token-expired', 'move', 'finished'];
const PLAY = new URL('play', (document.currentScript as HTMLScriptElement).src);

class OddsboxGame extends HTMLElement {
  static observedAttributes = [...FIELDS, 'label'];
  readonly #frame = document.createElement('iframe');
  #token: string | undefined;
  #ready = false;

  constructor() {
    super();
    this.#frame.style.cssText = 'display:block;width:100%;height:40rem;border:0';
    this.attachShadow({ mode: 'open' }).append(this.#frame);
    // A token set before this script ran would hide the property.
    const early = this.token;
    Reflect.deleteProperty(this, 'token');
    this.token = early;
  }

  get token(): string | undefined {
    return this.#token;
  }

  set token(token: string | undefined) {
    this.#token = token;
    if (token && this.#ready)
      this.#frame.contentWindow?.postMessage({ source: 'oddsbox', version: 1, type: 'token', token }, PLAY.origin);
  }

  connectedCallback(): void {
    addEventListener('message', this.#hear);
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#hear);
    this.#ready = false;
  }

  attributeChangedCallback(): void {
    this.#frame.title = this.getAttribute('label') || 'Oddsbox game';
    const url = new URL(PLAY);
    for (const field of FIELDS) if (this.hasAttribute(field)) url.searchParams.set(field, this.getAttribute(field)!);
    if (!this.isConnected || this.#frame.src === url.href) return;
    this.#ready = false;
    this.#frame.src = url.href;
  }

  readonly #hear = (event: MessageEvent<Record<string, unknown> | null>): void => {
    if (event.source !== this.#frame.contentWindow || event.origin !== PLAY.origin) return;
    const { source, version, type, ...detail } = event.data ?? {};
    if (source !== 'oddsbox' || version !== 1 || !TOLD.includes(type as string)) return;
    if (type === 'resize') this.#frame.style.height = `${Number(detail.height)}px`;
    if (type === 'ready') {
      this.#ready = true;
      this.token = this.#token;
    }
    this.dispatchEvent(new CustomEvent(`oddsbox-${type as string}`, { detail, bubbles: true, composed: true }));
  };
}

if (!customElements.get('oddsbox-game')) customElements.define('oddsbox-game', OddsboxGame);
