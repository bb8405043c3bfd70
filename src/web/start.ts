// Runs the page's own script, or says why this browser cannot.

import { isTooOld, tooOldNotice } from './too-old.js';

function pageScript(): HTMLElement {
  const script = document.createElement('script');
  script.type = 'module';
  script.src = document.querySelector<HTMLLinkElement>('link[rel=modulepreload]')!.href;
  return script;
}

document.body.appendChild(isTooOld() ? tooOldNotice(oddsboxWords.messages['page.too-old'] as string) : pageScript());
