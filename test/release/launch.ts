import assert from 'node:assert/strict';
import type { Opening, Platform } from '../support/lti/platform.js';
import { ask } from './exchange.js';

/** Begins a login, and gives what the login's page keeps for the launch. */
export async function beginLogin(platform: Platform, opening: Opening) {
  const response = await fetch(`${platform.tool.login}?${new URLSearchParams(platform.loginFields(opening))}`);
  const page = await response.text();
  return JSON.parse(decodeURIComponent(/data-facts="(.*?)"/.exec(page)?.[1] ?? assert.fail(page))).lti;
}

/** Opens a link as a browser would. The recorder runs outside Jest, so it cannot use the tests' own client. */
export async function openLink(url: string, platform: Platform, opening: Opening) {
  platform.useTool(url);
  const { state, binding, authUrl } = await beginLogin(platform, opening);
  const idToken = await platform.sign(platform.claimsFor(new URL(authUrl).searchParams));
  const { status, body } = await ask(url, {
    method: 'POST',
    path: '/v1/lti/launches',
    body: { state, idToken, binding },
  });
  assert.equal(status, 201, JSON.stringify(body));
  return body;
}
