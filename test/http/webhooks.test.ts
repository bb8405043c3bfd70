import { beforeAll, describe, expect, test } from '@jest/globals';
import { atOnce, invalid, ok, pages, problem } from '../support/client.js';
import { fakeClock } from '../support/clock.js';
import { document, faultIn } from '../support/contract.js';
import { until } from '../support/instances.js';
import { begin, giveUp, join, playGame, withOpenSeats } from '../support/play.js';
import { accept, addWebhook, ALLOW_PRIVATE, hang, startReceiver } from '../support/receiver.js';
import { newSite } from '../support/school.js';
import { startServer, type Server } from '../support/server.js';

const WEBHOOKS = '/v1/site/webhooks';

// These sites play no game, so nothing is sent.
describe('adding a webhook', () => {
  const url = 'https://maths.example/hook';

  test('shows the secret once, and only its own site can see or delete it', async () => {
    const [site, other] = [await newSite(), await newSite()];
    const { secret, ...made } = await ok(site.post(WEBHOOKS, { url: ' HTTPS://Maths.Example/hook\n' }));
    expect(secret).toMatch(/^whsec_[\w+/]{43}=$/);
    expect(await pages(site, WEBHOOKS)).toEqual([[{ ...made, url }]]);
    expect(await pages(other, WEBHOOKS)).toEqual([[]]);
    const path = `${WEBHOOKS}/${made.id}`;
    expect(await other.get(`${path}/deliveries`)).toMatchObject(problem(404, 'not-found'));
    expect(await other.delete(path)).toMatchObject(problem(404, 'not-found'));
    await ok(site.delete(path));
    expect(await pages(site, WEBHOOKS)).toEqual([[]]);
  });

  test.each([
    ['maths.example/hook', 'http or https'],
    ['ftp://maths.example', 'http or https'],
    ['https://me:secret@maths.example', 'password'],
    [url + 'x'.repeat(2000), '2000'],
    [7, 'text'],
    ['http://127.0.0.1/hook', 'WEBHOOK_ALLOW_PRIVATE'],
    ['http://2130706433/hook', 'WEBHOOK_ALLOW_PRIVATE'],
    ['http://[::ffff:127.0.0.1]/hook', 'WEBHOOK_ALLOW_PRIVATE'],
  ])('refuses bad URL %# and says why', async (url, cause) => {
    const response = await (await newSite()).post(WEBHOOKS, { url });
    expect(response).toMatchObject(invalid('url'));
    expect(response.body.detail).toContain(cause);
  });

  test('stops at ten, even all at once', async () => {
    const site = await newSite();
    const answers = await atOnce(12, () => site.post(WEBHOOKS, { url }));
    const refusal = problem(409, 'limit-reached');
    expect(answers.filter(({ ok }) => !ok)).toMatchObject([refusal, refusal]);
  });
});

async function siteWithReceiver(server: Server, respond = accept) {
  const [site, receiver] = [await newSite({}, server), await startReceiver(respond)];
  const webhook = await addWebhook(site, receiver.url);
  return { site, receiver, webhook, pupil: await site.signIn('pupil-1', 'Zoë') };
}

describe('delivering', () => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer({ ...ALLOW_PRIVATE, LOG_LEVEL: 'trace' });
  });

  test("signs the session with its seats' external ids, for each webhook of that site alone", async () => {
    const { site, receiver, webhook, pupil } = await siteWithReceiver(server);
    const stranger = await siteWithReceiver(server);
    const byName = await startReceiver();
    const second = await addWebhook(site, `${byName.url.replace('127.0.0.1', 'localhost')}?key=hush`);
    const session = await playGame(pupil);
    const [deliveries] = [await webhook.tried(), await second.tried()];

    const data = { ...session, seats: [{ ...session.seats[0], externalId: 'pupil-1' }] };
    const payload = { type: 'session.finished', timestamp: session.finishedAt, data };
    expect(receiver.verified(webhook.secret)).toEqual([payload]);
    expect(byName.verified(second.secret)).toEqual([payload]);
    expect(() => receiver.verified(second.secret)).toThrow('signature');
    const { schema } = document.webhooks['session.finished'].post.requestBody.content['application/json'];
    expect(faultIn(payload, schema)).toBeUndefined();
    const id = receiver.heard[0]!.headers['webhook-id'];
    expect(deliveries).toMatchObject([
      { id, sessionId: session.id, status: 'delivered', tries: 1, lastStatus: 204, lastError: null, nextTryAt: null },
    ]);
    expect(await stranger.webhook.deliveries()).toEqual([]);
    expect(server.output.stdout + server.output.stderr).not.toMatch(/hush|whsec_|Zoë|pupil-1/);
  });

  test('a receiver that never answers is timed out, and its backlog holds up no other', async () => {
    const { site, receiver: slow, webhook: slowHook, pupil } = await siteWithReceiver(server, hang);
    const healthy = await startReceiver();
    const { secret } = await addWebhook(site, healthy.url);
    const games = await atOnce(200, () => giveUp(pupil));
    await healthy.hears(200);
    const heard = healthy.verified(secret).map(({ data }) => data.id);
    expect(heard.sort()).toEqual(games.map(({ session }) => session.id).sort());
    expect(slow.heard.length).toBeLessThan(100);
    await until(async () => (await slowHook.deliveries()).some(({ lastError }) => lastError === 'timed-out'));
    await ok(site.delete(slowHook.path));
  });

  test('a redirect is a failure, and is not followed', async () => {
    const elsewhere = await startReceiver();
    const { webhook, pupil } = await siteWithReceiver(server, (response) =>
      response.writeHead(307, { location: elsewhere.url }).end(),
    );
    await giveUp(pupil);
    expect(await webhook.tried()).toMatchObject([{ status: 'pending', lastStatus: 307 }]);
    expect(elsewhere.connections).toBe(0);
  });

  test('an answer without an end is hung up on', async () => {
    let hungUp = false;
    const { webhook, pupil } = await siteWithReceiver(server, (response) =>
      response.on('close', () => (hungUp = true)).write('and so on'),
    );
    await giveUp(pupil);
    expect(await webhook.tried()).toMatchObject([{ status: 'delivered', lastStatus: 200 }]);
    await until(() => hungUp);
  });

  test('deleting a webhook during play fails no move', async () => {
    const { site, webhook, pupil } = await siteWithReceiver(server);
    const games = await atOnce(30, () => begin(pupil));
    const answers = await atOnce(30, (index) => (index === 15 ? site.delete(webhook.path) : games[index]!.resign()));
    expect(answers.map(({ status }) => status)).toEqual(Array(30).fill(200).with(15, 204));
    expect(await site.get(`${webhook.path}/deliveries`)).toMatchObject(problem(404, 'not-found'));
  });

  test('a retry says nothing of a player who was erased meanwhile', async () => {
    const { site, receiver, webhook, pupil } = await siteWithReceiver(server, (response) =>
      response.writeHead(500).end(),
    );
    const friend = await site.signIn('pupil-2');
    await giveUp(pupil);
    const shared = await begin(pupil, withOpenSeats(1));
    await ok(join(friend, shared.session));
    await ok(shared.resign());
    await ok(friend.post(`${shared.path}/resign`));
    await webhook.tried();

    await ok(site.delete('/v1/site/players/pupil-1'));
    receiver.heard.length = 0;
    receiver.respond = accept;
    await receiver.hears(1);
    expect(await webhook.deliveries()).toMatchObject([{ sessionId: shared.session.id }]);
    const seats = [{ name: null, playerId: null, externalId: null }, { externalId: 'pupil-2' }];
    expect(receiver.verified(webhook.secret)).toMatchObject([{ data: { seats } }]);
    expect(receiver.heard[0]!.body).not.toMatch(new RegExp(`Zoë|pupil-1|${pupil.id}`));
  });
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

  let elapsed = 0;
  for (const [index, wait] of [5, 30, 120, 600, 1800, 3600, 10_800, 21_600, 43_200, 86_400].entries()) {
    const nextTryAt = after((elapsed += wait));
    expect(await webhook.tried(index + 1)).toMatchObject([{ status: 'pending', tries: index + 1, nextTryAt }]);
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
