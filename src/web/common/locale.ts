// `start.js` shares this with the pages, so it calls nothing newer than ES5.

import type { Words } from './messages.js';

declare global {
  /** Set by the last script of words that has run. */
  const oddsboxWords: Words;
}

export const LANGUAGE_KEY = 'oddsbox-language';

/** /play is kept small, so its script has no words of the other pages. */
export function createWordsScript(page: string, language: string, root = ''): HTMLScriptElement {
  const script = document.createElement('script');
  script.src = `${root}assets/words-${page === 'play' || page === 'leaderboard' ? 'play-' : ''}${language}.js`;
  script.async = false;
  return script;
}

/** The first of these locales that is of this language and has a region, as `es-MX` does. It says how numbers are written. */
export const withRegion = (language: string, locales: readonly string[]): string =>
  locales.filter((locale) => /^[a-z]+-([A-Z]{2}|\d{3})$/.test(locale) && locale.split('-')[0] === language)[0] ??
  language;
