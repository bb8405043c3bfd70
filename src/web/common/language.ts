// Keeps the page in the language of whoever is at it.

import { effect } from '@preact/signals';
import { LANGUAGES } from '../../generated/languages.js';
import { isRightToLeft } from '../../messages/formats.js';
import { pageConfig, siteOrigins } from './page-config.js';
import { LANGUAGE_KEY, withRegion, createWordsScript } from './locale.js';
import { currentWords, type Words } from './messages.js';
import { navigate, readQueryParam } from './router.js';
import { recall, remember } from './storage.js';

const loaded = new Map([[oddsboxWords.language, oddsboxWords]]);
let wanted = oddsboxWords.language;
/**
 * Where the choice is kept. A site says who is at the device, so each of its users has their own. In a launch it is kept
 * only in the address, and ends with the visit.
 */
let storageKey = siteOrigins || pageConfig.lti ? undefined : LANGUAGE_KEY;

function applyWords(words: Words): void {
  currentWords.value = { ...words, locale: withRegion(words.language, [pageConfig.locale, ...navigator.languages]) };
}

applyWords(oddsboxWords);
effect(() => {
  const { language, messages } = currentWords.value;
  Object.assign(document.documentElement, { lang: language, dir: isRightToLeft(language) ? 'rtl' : 'ltr' });
  document.title = messages[`html.title.${pageConfig.page}`] as string;
});

/** Whose set of words is loaded. /play starts with a small one. */
let wordsPage: string = pageConfig.page;

const loadWords = (language: string): Promise<unknown> =>
  new Promise((resolve, onerror) => {
    const onload = (): void => resolve(loaded.set(oddsboxWords.language, oddsboxWords));
    document.body.append(Object.assign(createWordsScript(wordsPage, language, pageConfig.root), { onload, onerror }));
  });

async function switchLanguage(language: string): Promise<void> {
  wanted = language;
  if (!loaded.has(language)) await loadWords(language);
  if (wanted === language && currentWords.peek().language !== language) applyWords(loaded.get(language)!);
}

let loadingAll: Promise<void> | undefined;

/** For a part of /play whose sentences `scripts/build-web.js` leaves out of the first load. */
export function loadAllWords(): Promise<void> {
  if (wordsPage !== 'play') return loadingAll ?? Promise.resolve();
  wordsPage = 'all';
  const languages = [...new Set([...loaded.keys(), wanted])];
  return (loadingAll = Promise.all(languages.map(loadWords)).then(() =>
    applyWords(loaded.get(currentWords.peek().language)!),
  ));
}

const languageInAddress = (): string | undefined => readQueryParam('lang');

function followChoice(): void {
  const chosen = storageKey && !(pageConfig.languageGiven && languageInAddress()) && recall(storageKey);
  // If the words do not come, the page stays as it is.
  switchLanguage(chosen && LANGUAGES[chosen]?.name ? chosen : pageConfig.language).catch(() => {});
}

export const setLanguageInAddress = (lang: string | undefined): void =>
  navigate({ query: { lang } }, { replace: true });

/** Fails, and changes nothing, if its words cannot be loaded. */
export async function chooseLanguage(language: string): Promise<void> {
  await switchLanguage(language);
  if (wanted !== language) return;
  if (storageKey) remember(storageKey, language);
  // A reload must come back to it, even where the browser keeps nothing.
  setLanguageInAddress(storageKey && recall(storageKey) === language ? undefined : language);
}

/** For the next user of the device. */
export function forgetLanguage(): void {
  if (storageKey === LANGUAGE_KEY) remember(storageKey, undefined);
  resetLanguage();
}

function resetLanguage(): void {
  setLanguageInAddress(pageConfig.languageGiven ? pageConfig.locale : undefined);
  followChoice();
}

export function followSiteUser(siteUserId: string): void {
  const last = storageKey;
  storageKey = `${LANGUAGE_KEY}-${siteUserId}`;
  if (!last) followChoice();
  else if (last !== storageKey) resetLanguage();
}

addEventListener('storage', (event) => event.key === storageKey && followChoice());
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener('pageshow', ({ persisted }) => persisted && !languageInAddress() && followChoice());

/** A link to another page, which passes on the language of this one's address. */
export function withLanguage(link: string): string {
  const lang = languageInAddress();
  return lang ? `${link}${link.includes('?') ? '&' : '?'}${new URLSearchParams({ lang })}` : link;
}

/** One who reads English for want of their own language still types its decimal sign. */
export function acceptLanguage(): string {
  const { language, locale } = currentWords.peek();
  const isLacking = language === 'en' && !LANGUAGES[navigator.language.split('-')[0]!];
  return isLacking ? `${navigator.language}, ${locale};q=0.9` : locale;
}
