import type { FastifyReply } from 'fastify';
import { say } from '../domain/sentence.js';
import { inEnglish } from '../platform/wording.js';

export type Page = 'home' | 'play' | 'teach' | 'lti';

export const LANGUAGE = 'en';

/** Links are relative, so that Oddsbox can live under a proxy's path. `facts` are what only the server knows. `root` leads up from a page in a folder. */
export const htmlOf = (page: Page, facts: object, root = ''): string => `<!doctype html>
<html lang="${LANGUAGE}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${inEnglish(say(`html.title.${page}`))}</title>
<link rel="icon" href="${root}assets/icon.svg">
<link rel="stylesheet" href="${root}assets/${page}.css">
<link rel="modulepreload" href="${root}assets/${page}.js">
<script src="${root}assets/theme.js"></script>
<body data-facts="${encodeURIComponent(JSON.stringify(facts))}">
<noscript>${inEnglish(say('html.no-script'))}</noscript>
<script src="${root}assets/words-${page === 'play' ? 'play-' : ''}${LANGUAGE}.js"></script>
<script src="${root}assets/start.js"></script>
</body>
</html>
`;

export const policyFor = (framers: string[]): string =>
  `default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors ${framers.join(' ') || "'none'"}`;

export function sendHtml(reply: FastifyReply, policy: string, html: string): void {
  reply.header('content-security-policy', policy).type('text/html; charset=utf-8');
  reply.removeHeader('x-frame-options').raw.removeHeader('x-frame-options');
  reply.send(html);
}
