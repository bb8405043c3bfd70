import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll } from '@jest/globals';
import type { Frame, Page } from 'playwright-core';
import { newDevice, onSchoolNetwork } from './browser.js';
import { until } from '../server/instances.js';
import { newSite } from '../scenarios/school.js';

/** Serves whatever the address's `html` says, and notes the element's events in `heard`. */
const host = createServer(({ url }, response) =>
  response.setHeader('content-type', 'text/html; charset=utf-8').end(`<!doctype html><script>heard = [];
    for (const type of ['ready', 'resize', 'token-expired', 'move', 'finished', 'error'])
      addEventListener('oddsbox-' + type, ({ target, detail }) => heard.push({ type, id: target.id, ...detail }));
    </script>${new URLSearchParams(url!.slice(1)).get('html')}`),
).listen(0, '127.0.0.1');
await once(host, 'listening');
afterAll(() => host.close().closeAllConnections());

export const originOf = (name: string) => `http://${name}.test:${(host.address() as AddressInfo).port}`;
export const hosted = (html: string, name = 'maths') => `${originOf(name)}/?${new URLSearchParams({ html })}`;
export const SCRIPT = `<script src="${onSchoolNetwork('/embed.js')}"></script>`;
export const golf = (more = '') =>
  `<oddsbox-game game="shut-the-box" preset="golf" players="1" ${more}></oddsbox-game>`;
export const heard = (page: Page, type: string) =>
  page.evaluate<any[]>(`heard.filter(({ type }) => type === '${type}')`);
export const giveToken = (page: Page, token: string | null | undefined) =>
  page.evaluate(`document.querySelector('oddsbox-game').token = ${JSON.stringify(token)}`);
export const frameOf = async (page: Page, index = 0) =>
  (await (await page.locator('iframe').nth(index).elementHandle())!.contentFrame())!;
export const dice = (frame: Frame) => frame.getByRole('button', { name: /^Roll for/ });

export async function open(html: string) {
  const page = await newDevice();
  await page.goto(hosted(html));
  return { page, frame: await frameOf(page) };
}

export async function siteWithPupil() {
  const site = await newSite({ origins: [originOf('maths'), originOf('other')] });
  return { site, pupil: await site.signIn('pupil-17'), element: golf(`site="${site.id}"`) };
}

/** Clicks whatever can be played until this is true. A click that comes too soon after another is ignored. */
export const playUntil = (frame: Frame, done: () => unknown) =>
  until(async () => {
    if (await done()) return true;
    const playable = frame.locator(':is(.dice, .tile:not([aria-pressed=true]))[aria-disabled=false]');
    if (await playable.count())
      await playable
        .last()
        .click({ timeout: 1000 })
        .catch(() => {});
  });
export const playToEnd = (frame: Frame) =>
  playUntil(frame, () => frame.getByRole('button', { name: 'Play again' }).count());

export const sessionIn = async (frame: Frame) =>
  new URL(await frame.evaluate('location.href')).searchParams.get('session');

export async function roll(page: Page, frame: Frame) {
  const before = (await heard(page, 'move')).length;
  await dice(frame).click();
  await until(async () => (await heard(page, 'move')).length > before);
  return sessionIn(frame);
}
