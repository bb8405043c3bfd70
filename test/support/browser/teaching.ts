import type { BrowserContextOptions, Page } from 'playwright-core';
import { newDevice, onSchoolNetwork } from './browser.js';
import { sharedServer } from '../api/client.js';

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Waits until the focus is on something that shows this text. */
export const focusOn = (page: Page, text: string) => page.locator(':focus', { hasText: text }).waitFor();

export async function deviceAt(path: string, server = sharedServer, options?: BrowserContextOptions) {
  const page = await newDevice(options);
  await page.goto(path.startsWith('http') ? path : onSchoolNetwork(path, server));
  return page;
}

/** The teacher's page, signed in as a player who has kept their code. */
export async function teaching(
  { id, token }: { id: string; token: string },
  url: string,
  options?: BrowserContextOptions,
) {
  const page = await deviceAt(url, sharedServer, options);
  const kept = { 'oddsbox-teacher': token, 'oddsbox-teacher-with-code': id };
  await page.evaluate(`Object.assign(localStorage, ${JSON.stringify(kept)})`);
  await page.reload();
  return page;
}

/** Presses a button that asks first, and says yes. */
export async function confirm(page: Page, label: string) {
  await press(page, label);
  await press(page, `Yes, ${label.toLowerCase()}`);
}

export async function keepCode(page: Page) {
  await press(page, 'Show my code');
  await press(page, 'I have written it down');
}

export async function enterCode(page: Page, code: string) {
  await field(page, 'Code').fill(code);
  await press(page, 'Go');
}

export async function joinAs(page: Page, name: string) {
  await field(page, 'Your name').fill(name);
  await press(page, 'Join');
}
