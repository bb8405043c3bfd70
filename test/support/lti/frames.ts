import type { BrowserContextOptions, Page } from 'playwright-core';
import { newDevice } from '../browser/browser.js';

/** As Chrome does to another site's frame when its user blocks third-party cookies. */
const NO_STORAGE_IN_FRAMES = `if (parent !== window) for (const store of ['localStorage', 'sessionStorage'])
  Object.defineProperty(window, store, { get() { throw new DOMException('Access is denied', 'SecurityError'); } })`;

export async function deviceWithoutCookies({
  framesHaveStorage = false,
  ...options
}: BrowserContextOptions & { framesHaveStorage?: boolean } = {}) {
  const page = await newDevice(options);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.setCookieControls', { enableThirdPartyCookieRestriction: true } as never);
  if (!framesHaveStorage) await page.context().addInitScript(NO_STORAGE_IN_FRAMES);
  return page;
}

/** Gives the course page's frame, with a page's ways of finding things. */
export async function openIn(page: Page, url: string) {
  await page.goto(url);
  return page.frames()[1] as unknown as Page;
}
