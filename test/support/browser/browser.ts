import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, expect } from '@jest/globals';
import { type Browser, type BrowserContextOptions, chromium, type Frame, type Page } from 'playwright-core';
import { sharedServer } from '../api/client.js';
import { misfitsIn } from './geometry.js';
import { describeIfInstalled } from '../jest/needs.js';

const onPath = (name: string) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
// The headless shell has no windows to draw, and costs half as much.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const executablePath = process.env.CHROMIUM ?? NAMES.flatMap(onPath).find(existsSync);

export const describeInBrowser = describeIfInstalled(
  executablePath,
  'They need Chromium: run "apt-get install chromium", or set CHROMIUM to the path of Chrome.',
);

export const NARROWEST = { width: 220, height: 640 };
export const PHONE = { width: 360, height: 740 };
export const PROJECTOR = { width: 1920, height: 1080 };
const LAPTOP = { width: 1280, height: 800 };
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A server's address under a name that is not a secure context, as a school's own is not. Names in .test reach loopback. */
export const onSchoolNetwork = (path = '/', server = sharedServer, name = 'oddsbox') =>
  server.url.replace('127.0.0.1', `${name}.test`) + path;

let browser: Promise<Browser> | undefined;
const faults: string[] = [];

/** A page on a device of its own. A script error or a breach of the Content-Security-Policy fails the test. */
export async function newDevice(options: BrowserContextOptions = {}) {
  browser ??= chromium.launch({
    executablePath,
    args: [
      '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-quic',
      // With another site's frame in a process of its own, a click just after a scroll lands where things last were drawn.
      '--disable-site-isolation-trials',
    ],
  });
  const context = await (await browser).newContext({ viewport: LAPTOP, reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(60_000);
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on(
    'console',
    (line) => /Content.Security.Policy(?!.*frame-ancestors)/is.test(line.text()) && faults.push(line.text()),
  );
  return context.newPage();
}

afterEach(async () => {
  for (const context of (await browser)?.contexts() ?? []) await context.close();
  expect(faults.splice(0)).toEqual([]);
});

afterAll(async () => (await browser)?.close());

/**
 * Holds a screen to WCAG 2.2 AA on a phone and a projector, and finds what is clipped or overlaps there and at the
 * narrowest. Pictures go to SCREENSHOTS, if that is set.
 */
export async function checkScreen(page: Page, name: string, frame: Page | Frame = page) {
  const before = page.viewportSize()!;
  // axe is large, so it is sent once to each page. The `true` keeps Playwright from sending its last value back.
  if (await frame.evaluate('!window.axe')) await frame.evaluate(`{ ${AXE} }; true`);
  for (const [size, viewport] of Object.entries({ narrowest: NARROWEST, phone: PHONE, projector: PROJECTOR })) {
    await page.setViewportSize(viewport);
    const folder = process.env.SCREENSHOTS;
    if (folder) mkdirSync(folder, { recursive: true });
    if (folder) await page.screenshot({ path: join(folder, `${name}-${size}.png`), fullPage: true });
    expect({ name, size, misfits: await misfitsIn(frame) }).toEqual({ name, size, misfits: [] });
    if (viewport === NARROWEST) continue;
    const found =
      await frame.evaluate(`axe.run({ selectors: false, resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }).then(({ violations }) => ({
      violations: violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary].join(': '))),
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    }))`);
    expect({ name, size, ...(found as object) }).toEqual({ name, size, violations: [], overflow: 0 });
  }
  await page.setViewportSize(before);
}
