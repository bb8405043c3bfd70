import { say, type Sentence } from '../domain/sentence.js';
import { buildCanvasConfiguration, listToolUrls } from '../lti/registration/tool.js';
import type { Reader } from '../platform/reader.js';
import { translateSentence } from '../platform/wording.js';
import { renderHtmlTag, buildScriptPolicy } from './html.js';

// Pages that need no script to be read. `root` leads from each to Oddsbox's own folder.

const TELL_PLATFORM = `(opener || parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*')`;

export const NOTICE_POLICY = buildScriptPolicy(TELL_PLATFORM);

const escapeHtml = (text: string): string => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const translateToHtml = (sentence: Sentence, reader: Reader): string => escapeHtml(translateSentence(sentence, reader));

const renderNotice = (root: string, reader: Reader, title: Sentence, body: string): string => `<!doctype html>
${renderHtmlTag(reader)}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${translateToHtml(title, reader)}</title>
<link rel="icon" href="${root}assets/icon.svg">
<link rel="stylesheet" href="${root}assets/lti.css">
<main class="stack notice">
<h1>${translateToHtml(title, reader)}</h1>
${body}
</main>
</html>
`;

export const renderRefusal = (root: string, reader: Reader, why: Sentence): string =>
  renderNotice(root, reader, say('html.lti.refused'), `<p class="refusal">${translateToHtml(why, reader)}</p>`);

export const renderRegistrationDone = (root: string, reader: Reader): string =>
  renderNotice(
    root,
    reader,
    say('html.lti.registered'),
    `<p>${translateToHtml(say('html.lti.registered-next'), reader)}</p>\n<script>${TELL_PLATFORM}</script>`,
  );

export function renderLtiSettings(root: string, reader: Reader, base: string): string {
  const rows = (Object.entries(listToolUrls(base)) as ['login' | 'launch' | 'keys', string][]).map(
    ([name, url]) =>
      `<dt>${translateToHtml(say(`html.lti.url.${name}`), reader)}</dt><dd><code>${escapeHtml(url)}</code></dd>`,
  );
  return renderNotice(
    root,
    reader,
    say('html.lti.settings'),
    `<h2>${translateToHtml(say('html.lti.dynamic'), reader)}</h2>
<p>${translateToHtml(say('html.lti.dynamic-how'), reader)}</p>
<h2>${translateToHtml(say('html.lti.by-hand'), reader)}</h2>
<dl>${rows.join('')}</dl>
<p>${translateToHtml(say('html.lti.by-hand-how'), reader)}</p>
<h2 id="canvas">${translateToHtml(say('html.lti.canvas'), reader)}</h2>
<textarea dir="ltr" readonly rows="20" aria-labelledby="canvas">${escapeHtml(JSON.stringify(buildCanvasConfiguration(base), null, 2))}</textarea>`,
  );
}
