// Loads the words of the reader's language. Then runs the page's own script, or says why this browser cannot.

import { LANGUAGES } from '../generated/languages.js';
import type { PageConfig } from './common/page-config.js';
import { LANGUAGE_KEY, createWordsScript } from './common/locale.js';
import { recall } from './common/storage.js';
import { isTooOld, createTooOldNotice } from './too-old.js';

const pageConfig = JSON.parse(decodeURIComponent(document.body.getAttribute('data-facts')!)) as PageConfig;
// A site's user is not known yet, and may not be the one who last chose.
const chosen = pageConfig.languageGiven || pageConfig.origins || pageConfig.lti ? undefined : recall(LANGUAGE_KEY);
const words = createWordsScript(
  pageConfig.page,
  chosen && LANGUAGES[chosen]?.name ? chosen : pageConfig.language,
  pageConfig.root,
);
words.onerror = () => tellHost('error', 'not-loaded', words.src);
document.body.appendChild(words);

/** Any page may hear this, since it says nothing of the player. */
function tellHost(type: string, code?: string, detail?: string): void {
  if (parent !== window && (pageConfig.page === 'play' || pageConfig.page === 'leaderboard'))
    parent.postMessage({ source: 'oddsbox', version: 1, type, code, detail }, '*');
}

if (isTooOld()) {
  // Otherwise the element would take the frame's silence for a failure to load.
  tellHost('too-old');
  words.onload = () => {
    const notice = createTooOldNotice(oddsboxWords.messages['page.too-old'] as string);
    notice.lang = oddsboxWords.language;
    document.body.appendChild(notice);
  };
} else {
  const script = document.createElement('script');
  script.type = 'module';
  // It is fetched at once, but waits its turn.
  script.async = false;
  script.src = document.querySelector<HTMLLinkElement>('link[rel=modulepreload]')!.href;
  script.onerror = () => tellHost('error', 'not-loaded', script.src);
  document.body.appendChild(script);
}
