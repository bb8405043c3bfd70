// Playwright drives only its own builds of Firefox and WebKit, so these are driven by the standard protocols.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import puppeteer from 'puppeteer-core';
import { scratchFolder } from '../database/database.js';
import { freePort } from '../server/ports.js';
import { findProgram, patiently } from '../programs/programs.js';

/** Elements are named by XPath. Nothing waits for one to appear. */
export interface Tab {
  visit(url: string): Promise<unknown>;
  click(element: string): Promise<unknown>;
  type(element: string, text: string): Promise<unknown>;
  evaluate(expression: string): Promise<any>;
  close(): Promise<unknown>;
}

export const FIREFOX = findProgram('firefox-esr', 'firefox');
export const WEBKIT = findProgram('xvfb-run') && findProgram('WebKitWebDriver');

/** The port of a proxy that hangs up on everything, so that a browser reaches nothing but loopback. */
async function deadEnd() {
  const proxy = createServer((socket) => socket.destroy()).unref();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return (proxy.address() as AddressInfo).port;
}

export async function openFirefox(): Promise<Tab> {
  const port = await deadEnd();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    timeout: 120_000,
    env: { PATH: process.env.PATH, HOME: scratchFolder() },
    defaultViewport: { width: 1280, height: 1000 },
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.connectivity-service.enabled': false,
    },
  });
  const page = (await browser.pages())[0]!;
  return {
    visit: (url) => page.goto(url),
    click: (element) => page.click(`xpath/${element}`),
    type: (element, text) => page.type(`xpath/${element}`, text),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

export async function openWebKit(): Promise<Tab> {
  const [port, proxy] = [await freePort(), `127.0.0.1:${await deadEnd()}`];
  const driver = spawn('xvfb-run', ['--auto-servernum', WEBKIT!, `--port=${port}`], {
    env: {
      PATH: process.env.PATH,
      HOME: scratchFolder(),
      TMPDIR: scratchFolder(),
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
    stdio: 'ignore',
    // In a group of its own, so that the display and the browser end with it.
    detached: true,
  });
  const close = () => (process.kill(-driver.pid!), once(driver, 'exit'));

  async function post(path: string, body: object = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = (await response.json()) as any;
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const alwaysMatch = { proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] } };
  const { sessionId } = await patiently(() => post('', { capabilities: { alwaysMatch } })).catch(async (error) => {
    await close();
    throw error;
  });
  const find = async (value: string) =>
    `/${sessionId}/element/${Object.values(await post(`/${sessionId}/element`, { using: 'xpath', value }))[0]}`;
  return {
    visit: (url) => post(`/${sessionId}/url`, { url }),
    click: async (element) => post(`${await find(element)}/click`),
    type: async (element, text) => post(`${await find(element)}/value`, { text }),
    evaluate: (expression) => post(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close,
  };
}
