import { say } from '../domain/sentence.js';
import { inWords } from '../platform/wording.js';

export type Page = 'home' | 'play' | 'teach';

export const LANGUAGE = 'en';

/** Links are relative, so that Oddsbox can live under a proxy's path. `facts` are what only the server knows. */
export const htmlOf = (page: Page, facts: object): string => `<!doctype html>
<html lang="${LANGUAGE}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${inWords(say(`html.title.${page}`))}</title>
<link rel="icon" href="assets/icon.svg">
<link rel="stylesheet" href="assets/${page}.css">
<link rel="modulepreload" href="assets/${page}.js">
<script src="assets/theme.js"></script>
<body data-facts="${encodeURIComponent(JSON.stringify(facts))}">
<noscript>${inWords(say('html.no-script'))}</noscript>
<script src="assets/words-${page === 'play' ? 'play-' : ''}${LANGUAGE}.js"></script>
<script src="assets/start.js"></script>
</body>
</html>
`;

export const policyFor = (framers: string[]): string =>
  `default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors ${framers.join(' ') || "'none'"}`;
