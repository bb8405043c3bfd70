import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Page } from 'playwright-core';

export const catalogue = (language: string) => JSON.parse(readFileSync(`src/messages/${language}.json`, 'utf8'));

/** Words a message from its language's file, so that a corrected translation breaks no test. */
export function wordsOf(language: string) {
  const messages = { ...catalogue('en'), ...catalogue(language) };
  return (id: string, values?: Record<string, string | number | boolean>) =>
    new IntlMessageFormat(messages[id], `${language}-u-nu-latn`).format(values as never) as string;
}

export async function switchLanguage(page: Page, name: string) {
  await page.locator('.language-switch').click();
  await page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Runs in the page. Codes, and the names of languages and currencies, are not the catalogue's. */
const ALL_WORDS = `[document.title, ...[...document.body.querySelectorAll('*')]
  .filter((element) => !element.closest('script, noscript, code, .code, button[lang], [name=currency], textarea'))
  .flatMap((element) => [
    ...[...element.childNodes].map((node) => node.data),
    ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
  ])].join(' ')`;

/** `Intl` writes lists and dates. */
const FROM_INTL = /^(and|or|AM|PM|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;

/** The words on a page of the pseudo-language that did not come from the catalogue, other than those of `names`. */
export async function englishOn(page: Page, names: string[]) {
  const words = (await page.evaluate<string>(ALL_WORDS)).match(/[a-z]{2,}/gi) ?? [];
  const known = names.join(' ').split(/[^a-z]+/i);
  return [...new Set(words)].filter((word) => !FROM_INTL.test(word) && !known.includes(word));
}
