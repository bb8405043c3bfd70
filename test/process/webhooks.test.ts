import { expect, test } from '@jest/globals';
import { atOnce } from '../support/client.js';
import { until } from '../support/instances.js';
import { giveUp } from '../support/play.js';
import { freePort } from '../support/ports.js';
import { accept, addWebhook, ALLOW_PRIVATE, hang, startReceiver } from '../support/receiver.js';
import { newSite } from '../support/school.js';
import { startServer } from '../support/server.js';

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
