import { createHash } from 'node:crypto';
import { say, type Sentence } from '../domain/sentence.js';
import { canvasConfiguration, toolUrls } from '../lti/registration/tool.js';
import { inEnglish } from '../platform/wording.js';
import { LANGUAGE } from './html.js';

// Pages that need no script to be read. `root` leads from each to Oddsbox's own folder.

const TELL_PLATFORM = `(opener || parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*')`;

export const NOTICE_POLICY = `default-src 'self'; script-src 'sha256-${createHash('sha256').update(TELL_PLATFORM).digest('base64')}'`;

const escaped = (text: string): string => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const worded = (sentence: Sentence): string => escaped(inEnglish(sentence));

const notice = (root: string, title: Sentence, body: string): string => `<!doctype html>
<html lang="${LANGUAGE}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${worded(title)}</title>
<link rel="icon" href="${root}assets/icon.svg">
<link rel="stylesheet" href="${root}assets/lti.css">
<main class="stack notice">
<h1>${worded(title)}</h1>
${body}
</main>
</html>
`;

export const refusalHtml = (root: string, why: Sentence): string =>
  notice(root, say('html.lti.refused'), `<p class="refusal">${worded(why)}</p>`);

export const registeredHtml = (root: string): string =>
  notice(
    root,
    say('html.lti.registered'),
    `<p>${worded(say('html.lti.registered-next'))}</p>\n<script>${TELL_PLATFORM}</script>`,
  );

export function settingsHtml(root: string, base: string): string {
  const rows = (Object.entries(toolUrls(base)) as ['login' | 'launch' | 'keys', string][]).map(
    ([name, url]) => `<dt>${worded(say(`html.lti.url.${name}`))}</dt><dd><code>${escaped(url)}</code></dd>`,
  );
  return notice(
    root,
    say('html.lti.settings'),
    `<h2>${worded(say('html.lti.dynamic'))}</h2>
<p>${worded(say('html.lti.dynamic-how'))}</p>
<h2>${worded(say('html.lti.by-hand'))}</h2>
<dl>${rows.join('')}</dl>
<p>${worded(say('html.lti.by-hand-how'))}</p>
<h2 id="canvas">${worded(say('html.lti.canvas'))}</h2>
<textarea readonly rows="20" aria-labelledby="canvas">${escaped(JSON.stringify(canvasConfiguration(base), null, 2))}</textarea>`,
  );
}
