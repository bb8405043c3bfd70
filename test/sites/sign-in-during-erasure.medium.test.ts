import { expect, test } from '@jest/globals';
import { ok } from '../support/api/client.js';
import { newSite } from '../support/scenarios/school.js';

test('a site can sign a user in while it is erasing them', async () => {
  const site = await newSite();
  for (let round = 0; round < 60; round++) {
    const path = `/v1/site/players/user-${round}`;
    await ok(site.put(path));
    const [, ...signIns] = await Promise.all([site.delete(path), site.put(path), site.put(path), site.put(path)]);
    expect(signIns.map(({ status }) => status)).toEqual([200, 200, 200]);
  }
});
