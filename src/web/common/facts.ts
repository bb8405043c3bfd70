/** What the server wrote into the page. */
interface Facts {
  /** The pages that may frame a site's player. */
  origins?: string[];
  addresses?: string[];
}

const facts = JSON.parse(decodeURIComponent(document.body.dataset.facts!)) as Facts;

export const baseUrl = new URL('.', location.href).href.replace(/\/$/, '');

export const framed = parent !== window;

export const siteOrigins = facts.origins;

/** Where other devices reach Oddsbox. Empty while only this computer can. */
export const addresses = facts.addresses ?? [baseUrl];
