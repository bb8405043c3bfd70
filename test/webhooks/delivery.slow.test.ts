import { expect, test } from '@jest/globals';
import { atOnce } from '../support/api/client.js';
import { fakeClock } from '../support/server/clock.js';
import { until } from '../support/server/instances.js';
import { giveUp } from '../support/scenarios/play.js';
import { freePort } from '../support/server/ports.js';
import {
  accept,
  addWebhook,
  ALLOW_PRIVATE,
  hang,
  siteWithReceiver,
  startReceiver,
} from '../support/programs/receiver.js';
import { newSite } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';

test('a receiver that was down at first gets every game, although Oddsbox was killed in between', async () => {
  const server = await startServer(ALLOW_PRIVATE);
  const site = await newSite({}, server);
  const pupil = await site.signIn('pupil-1');
  const port = await freePort();
  const webhook = await addWebhook(site, `http://127.0.0.1:${port}/hook`);
  const games = await atOnce(5, () => giveUp(pupil));
  for (const delivery of await webhook.tried()) expect(delivery.lastError).toBe('ECONNREFUSED');

  // The kill finds deliveries waiting for a retry, under way, and not yet tried.
  const receiver = await startReceiver(hang, port);
  games.push(await giveUp(pupil));
  await receiver.hears(1);
  games.push(await giveUp(pupil));
  await server.kill();
  const cutOff = receiver.heard.splice(0).map(({ headers }) => headers['webhook-id']);
  receiver.respond = accept;
  server.url = (await startServer(server.settings)).url;

  await until(async () => (await webhook.deliveries()).every(({ status }) => status === 'delivered'));
  const results = new Map(receiver.verified(webhook.secret).map(({ data }) => [data.id, data.result]));
  expect(results).toEqual(new Map(games.map(({ session }) => [session.id, session.result])));
  expect(receiver.heard.map(({ headers }) => headers['webhook-id'])).toEqual(expect.arrayContaining(cutOff));
});

test('stopping hands back a delivery that is under way, without counting the try', async () => {
  const server = await startServer(ALLOW_PRIVATE);
  const [site, receiver] = [await newSite({}, server), await startReceiver(hang)];
  const webhook = await addWebhook(site, receiver.url);
  await giveUp(await site.signIn('pupil-1'));
  await receiver.hears(1);
  expect(await server.stop()).toBe(0);
  expect(server.output.stdout).not.toMatch(/"level":"(warn|error)"/);

  receiver.respond = accept;
  server.url = (await startServer(server.settings)).url;
  expect(await webhook.tried()).toMatchObject([{ status: 'delivered', tries: 1 }]);
});

test('tries follow the schedule under one id, then stop, and are forgotten after 30 days', async () => {
  const start = Date.parse('2027-01-11T09:00:00Z');
  const after = (seconds: number) => new Date(start + seconds * 1000).toISOString();
  const clock = fakeClock(after(0));
  const server = await startServer({ ...ALLOW_PRIVATE, ...clock.settings });
  const { site, receiver, webhook, pupil } = await siteWithReceiver(server, (response) =>
    response.writeHead(503).end(),
  );
  await giveUp(pupil);

  for (const [index, wait] of [5, 30, 120, 600, 1800, 3600, 10_800, 21_600, 43_200, 86_400].entries()) {
    const [{ status, tries, nextTryAt }] = await webhook.tried(index + 1);
    expect([status, tries]).toEqual(['pending', index + 1]);
    expect(Date.parse(nextTryAt) - clock.now()).toBeGreaterThanOrEqual(wait * 1000);
    expect(Date.parse(nextTryAt) - clock.now()).toBeLessThanOrEqual(wait * 1200);
    clock.set(nextTryAt);
  }
  const [last] = await webhook.tried(11);
  expect(last).toMatchObject({ status: 'failed', lastStatus: 503, nextTryAt: null, deliveredAt: null });
  expect(receiver.heard.map(({ headers }) => headers['webhook-id'])).toEqual(Array(11).fill(last.id));

  clock.set(after(3 * 86_400));
  receiver.respond = accept;
  const { session } = await giveUp(await site.signIn('pupil-1'));
  await webhook.tried();
  await server.stop();
  clock.set(after(30 * 86_400 + 1));
  server.url = (await startServer(server.settings)).url;
  await until(async () => (await webhook.deliveries()).length < 2);
  expect(await webhook.deliveries()).toMatchObject([{ sessionId: session.id }]);
});

test('without WEBHOOK_ALLOW_PRIVATE, loopback is not connected to, by address or by name', async () => {
  const server = await startServer(ALLOW_PRIVATE);
  const { site, receiver, webhook, pupil } = await siteWithReceiver(server);
  await server.stop();
  server.url = (await startServer({ ...server.settings, WEBHOOK_ALLOW_PRIVATE: undefined })).url;
  const byName = receiver.url.replace('127.0.0.1', 'localhost');
  const named = [await addWebhook(site, byName), await addWebhook(site, byName.replace('http', 'https'))];
  await giveUp(pupil);
  for (const { tried } of [webhook, ...named])
    expect(await tried()).toMatchObject([{ status: 'pending', lastStatus: null, lastError: 'private-address' }]);
  expect(receiver.connections).toBe(0);
});

test('a receiver is given 15 seconds to answer', async () => {
  const server = await startServer(ALLOW_PRIVATE);
  const slow = await siteWithReceiver(server, (response) => setTimeout(accept, 11_000, response));
  const silent = await siteWithReceiver(server, hang);
  const start = performance.now();
  await Promise.all([giveUp(slow.pupil), giveUp(silent.pupil)]);
  expect(await silent.webhook.tried()).toMatchObject([{ status: 'pending', lastError: 'timed-out' }]);
  expect(performance.now() - start).toBeGreaterThan(15_000);
  expect(await slow.webhook.tried()).toMatchObject([{ status: 'delivered', tries: 1 }]);
});
