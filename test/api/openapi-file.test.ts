import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { sharedServer } from '../support/api/client.js';

test('openapi.json is what the server serves. If this fails, run "npm run openapi" and commit the file', async () => {
  const served = await (await fetch(`${sharedServer.url}/openapi.json`)).text();
  expect(JSON.parse(readFileSync('openapi.json', 'utf8'))).toEqual(JSON.parse(served));
});
