import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import { describeInBrowser, newDevice, onSchoolNetwork } from '../support/browser/browser.js';

const { OLDEST } = await import(String(new URL('../../scripts/oldest-browsers.js', import.meta.url)));
const NEEDS = `Safari or iOS ${OLDEST.safari}, Chrome or Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox}`;

const chrome = (version: number) =>
  `Mozilla/5.0 (X11; CrOS x86_64) AppleWebKit/537.36 Chrome/${version}.0.0.0 Safari/537.36`;
const firefox = (version: number) => `Mozilla/5.0 (Windows NT 6.1; rv:109.0) Gecko/20100101 Firefox/${version}.0`;

/** Chromium, made to look like another browser. */
async function pretending(userAgent?: string, lacks: string[] = []) {
  const page = await newDevice({ userAgent });
  await page.addInitScript(lacks.map((name) => `delete window.${name};`).join(''));
  return page;
}

test.each(['start.js', 'embed.js'])('%s is ES5', (name) => {
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' } as const;
  expect(new Linter().verify(readFileSync(`dist/web/${name}`, 'utf8'), { languageOptions })).toEqual([]);
});

describeInBrowser('an old browser', () => {
  test.each([
    ['Safari 15.3', '/play', undefined, ['structuredClone']],
    ['Chrome 102', '/teach', chrome(OLDEST.chrome - 1), []],
    ['Firefox 114', '/', firefox(OLDEST.firefox - 1), []],
  ])('such as %s sees only a message at %s', async (_name, path, userAgent, lacks) => {
    const page = await pretending(userAgent, lacks);
    await page.goto(onSchoolNetwork(path));
    expect(await page.getByRole('alert').innerText()).toContain(NEEDS);
    expect(await page.locator('main').count()).toBe(0);
  });

  test.each([chrome(OLDEST.chrome), firefox(OLDEST.firefox)])('is let in from %s', async (userAgent) => {
    const page = await pretending(userAgent);
    await page.goto(onSchoolNetwork('/'));
    await page.getByRole('link', { name: 'Teach a class' }).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test.each([
    ['with', ['structuredClone']],
    ['without', ['structuredClone', 'customElements']],
  ])('%s custom elements sees the message in an embed', async (_have, lacks) => {
    const page = await pretending(undefined, lacks);
    await page.goto(onSchoolNetwork('/'));
    await page.evaluate(`document.body.innerHTML = '<oddsbox-game></oddsbox-game>'`);
    await page.addScriptTag({ url: onSchoolNetwork('/embed.js') });
    const place = lacks.includes('customElements') ? page.locator('oddsbox-game') : page.frameLocator('iframe');
    expect(await place.getByRole('alert').innerText()).toContain(NEEDS);
  });
});
