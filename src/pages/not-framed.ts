import { say, type Sentence } from '../domain/sentence.js';
import type { Reader } from '../platform/reader.js';
import { translateSentence } from '../platform/wording.js';
import { renderHtmlTag, buildScriptPolicy } from './html.js';

/** Nothing that passes needs escaping in HTML. */
const WEB_ORIGIN = /^https?:\/\/[\w.:[\]-]{1,300}$/;

/**
 * Why a browser refuses to frame `/play`, if it must. `framers` are the origins of the host page and of those around it,
 * and `allowed` is undefined for an unknown site.
 */
export function findFramingFault(framers: string[], allowed: string[] | 'any' | undefined): Sentence | undefined {
  if (!allowed) return say('html.not-framed.unknown-site');
  // A page may withhold its origin, or have only its parent's. Neither proves a mistake.
  const origins = framers.filter((origin) => WEB_ORIGIN.test(origin));
  const origin = allowed === 'any' ? undefined : origins.find((origin) => !allowed.includes(origin));
  if (origin) return say('html.not-framed.unlisted', { origin });
  return framers.includes('file://') ? say('html.not-framed.file') : undefined;
}

const TELL_HOST = `parent.postMessage({ source: 'oddsbox', version: 1, type: 'error', code: 'not-framed', detail: document.querySelector('p').textContent }, '*')`;

/** Any page may frame this one, which holds nothing but the reason. */
export const NOT_FRAMED_POLICY = buildScriptPolicy(TELL_HOST);

export const renderFramingFault = (reason: Sentence, reader: Reader): string => `<!doctype html>
${renderHtmlTag(reader)}
<meta charset="utf-8">
<title>${translateSentence(say('html.not-framed.title'), reader)}</title>
<link rel="stylesheet" href="assets/play.css">
<main class="stack">
<h1>${translateSentence(say('html.not-framed.title'), reader)}</h1>
<p class="refusal">${translateSentence(reason, reader)}</p>
</main>
<script>${TELL_HOST}</script>
</html>
`;
