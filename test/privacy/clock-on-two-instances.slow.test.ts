import { expect, test } from '@jest/globals';
import { ok } from '../support/api/client.js';
import { fakeClock, HELD, timesSaid } from '../support/server/clock.js';
import { describeOnPostgres, until } from '../support/server/instances.js';
import { newSite } from '../support/scenarios/school.js';
import { launch, startServer } from '../support/server/server.js';

describeOnPostgres('two instances', (cluster) => {
  test('the one with a wrong clock holds back, and the operator releases it while it runs', async () => {
    const shared = { DATABASE_URL: cluster().url, RETENTION_DAYS: '0.00002' };
    const good = await startServer({ ...shared, ...fakeClock('2030-03-01T12:00:00Z').settings });
    const site = await newSite({}, good);
    await site.signIn('pupil-1');
    const players = async () => (await ok(site.get('/v1/site/players'))).items.length;

    const ahead = await startServer({ ...shared, ...fakeClock('2033-03-01T12:00:00Z').settings });
    await until(() => timesSaid(ahead, HELD));
    expect([await players(), timesSaid(good, HELD)]).toEqual([1, 0]);

    expect(await launch({ ...ahead.settings, ADMIN_TOKEN: undefined }, ['trust-clock']).exited).toBe(0);
    await until(async () => !(await players()) && timesSaid(good, HELD));
  });
});
