import { expect, test } from '@jest/globals';
import type { Frame, Page } from 'playwright-core';
import { checkScreen, describeInBrowser, newDevice, onSchoolNetwork } from '../support/browser/browser.js';
import { frameOf, golf, hosted, SCRIPT } from '../support/browser/host-page.js';
import { announced, button, placeOf, sitDown } from '../support/browser/playing.js';

async function boardIn(page: Page, html: string) {
  await page.goto(hosted(SCRIPT + html));
  const frame = await frameOf(page);
  await frame.locator('.box').first().waitFor();
  return frame;
}

const PAPER = `getComputedStyle(document.documentElement).backgroundColor`;
const paperOf = (page: Page | Frame) => page.evaluate<string>(PAPER);
const shadeOf = async (page: Page | Frame) => (Number(/\d+/.exec(await paperOf(page))) < 128 ? 'dark' : 'light');
const becomesDark = (page: Page) => page.locator('html[data-theme=dark]').waitFor();

describeInBrowser('themes', () => {
  test('a choice holds on every page and tab from the first paint, but not in print', async () => {
    const page = await newDevice({ colorScheme: 'dark' });
    const other = await page.context().newPage();
    for (const tab of [other, page]) await tab.goto(onSchoolNetwork('/'));
    expect(await shadeOf(page)).toBe('light');
    await button(page, 'Dark theme').click();
    await other.getByRole('button', { name: 'Dark theme', pressed: true }).waitFor();
    await checkScreen(page, 'home-dark');
    await page.goto(onSchoolNetwork('/teach'));
    await page.getByRole('textbox').first().waitFor();
    await checkScreen(page, 'teach-dark');

    // Nothing is painted before there is a body.
    await page.addInitScript(
      `new MutationObserver(() => document.body && (window.first ??= document.documentElement.dataset.theme ?? 'none'))
        .observe(document, { childList: true, subtree: true })`,
    );
    await page.route('**/words-*.js', (route) => route.fulfill({ body: 'var oddsboxWords' }));
    await page.route('**/start.js', (route) => route.fulfill({ body: '' }));
    await page.goto(onSchoolNetwork('/play'));
    expect([await page.evaluate('first'), await shadeOf(page)]).toEqual(['dark', 'dark']);
    await page.goto(onSchoolNetwork('/play?background=000'));
    await page.emulateMedia({ media: 'print' });
    expect(await shadeOf(page)).toBe('light');
  });

  test('auto follows the device, until the person chooses', async () => {
    const { page } = await sitDown('theme=auto');
    expect(await shadeOf(page)).toBe('light');
    await page.emulateMedia({ colorScheme: 'dark' });
    await becomesDark(page);
    await button(page, 'Dark theme').click();
    await page.reload();
    expect(await shadeOf(page)).toBe('light');
  });

  test('a bad value is ignored with a warning, and the good ones hold', async () => {
    const page = await newDevice();
    const warnings: string[] = [];
    page.on('console', (line) => line.type() === 'warning' && warnings.push(line.text()));
    const frame = await boardIn(page, golf('theme="drak" accent="teal" background="#123"'));
    expect(warnings).toEqual([expect.stringContaining('accent="teal"'), expect.stringContaining('theme="drak"')]);
    expect(await paperOf(frame)).toBe('rgb(17, 34, 51)');
    expect(await button(frame.locator('body'), 'Dark theme').count()).toBe(0);
  });

  test.each([
    ['#0b7a75', '#eef6f5', 'rgb(11, 122, 117)'],
    ['#777777', '#757575', 'rgb(119, 119, 119)'],
  ])('a bare embed in %s on %s can be read, and fills the screen', async (accent, background, inRgb) => {
    const page = await newDevice();
    const frame = await boardIn(page, golf(`bare accent="${accent}" background="${background}"`));
    const body = frame.locator('body');
    expect(await frame.evaluate(`getComputedStyle(document.querySelector('.dice span')).backgroundColor`)).toBe(inRgb);
    expect(await frame.getByText('Roll the dice to shut tiles').or(frame.getByLabel('Version')).count()).toBe(0);
    await button(body, /^Roll for/).click();
    await announced(body, 'Rolled');
    await checkScreen(page, `bare-${accent.slice(1)}`, frame);

    await button(body, 'Full screen').click();
    await button(body, 'Leave full screen').waitFor();
    expect(await page.evaluate('document.fullscreenElement.localName')).toBe('oddsbox-game');
    await button(body, 'Leave full screen').click();
    await button(body, 'Full screen').waitFor();
  });
});

describeInBrowser('full screen', () => {
  test('is not offered in a frame that forbids it', async () => {
    const frame = await boardIn(await newDevice(), `<iframe src="${onSchoolNetwork('/play')}"></iframe>`);
    expect(await button(frame.locator('body'), 'Full screen').count()).toBe(0);
  });

  test('works by the prefixed names of an older Safari, and makes the board larger', async () => {
    const { page } = await sitDown('', { viewport: { width: 1920, height: 1080 } });
    await page.addInitScript(`for (const name of ['fullscreenEnabled', 'fullscreenElement', 'exitFullscreen'])
      delete Document.prototype[name];
      delete Element.prototype.requestFullscreen`);
    await page.reload();
    const before = await placeOf(page.locator('.boxes'));
    await button(page, 'Full screen').click();
    await button(page, 'Leave full screen').waitFor();
    const after = await placeOf(page.locator('.boxes'));
    expect(after.right - after.left).toBeGreaterThan(1.1 * (before.right - before.left));
    expect(after.bottom).toBeLessThan(1080);
    await button(page, 'Leave full screen').click();
    await button(page, 'Full screen').waitFor();
  });
});
