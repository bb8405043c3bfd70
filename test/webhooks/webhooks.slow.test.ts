import { createHmac } from 'node:crypto';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { atOnce, invalid, ok, pages, problem } from '../support/api/client.js';
import { fakeClock } from '../support/server/clock.js';
import { document, faultIn } from '../support/api/contract.js';
import { until } from '../support/server/instances.js';
import { begin, giveUp, join, playGame, withOpenSeats } from '../support/scenarios/play.js';
import {
  accept,
  addWebhook,
  ALLOW_PRIVATE,
  hang,
  siteWithReceiver,
  startReceiver,
} from '../support/programs/receiver.js';
import { newSite } from '../support/scenarios/school.js';
import { startServer, type Server } from '../support/server/server.js';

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

describe('delivering', () => {
  // The clock stays within the five minutes for which a signature is good, until the last test.
  const clock = fakeClock(new Date().toISOString());
  let server: Server;
  beforeAll(async () => {
    server = await startServer({ ...ALLOW_PRIVATE, ...clock.settings, LOG_LEVEL: 'trace' });
  });

  test("signs the session with its seats' external ids, for each webhook of that site alone", async () => {
    const { site, receiver, webhook, pupil } = await siteWithReceiver(server);
    const stranger = await siteWithReceiver(server);
    const byName = await startReceiver();
    const second = await addWebhook(site, `${byName.url.replace('127.0.0.1', 'localhost')}?key=hush`);
    const session = await playGame(pupil);
    const [deliveries] = [await webhook.tried(), await second.tried()];

    const data = { ...session, seats: [{ ...session.seats[0], externalId: 'pupil-1', accuracy: null, decisions: 0 }] };
    const [item] = (await ok(site.get('/v1/site/changes'))).items;
    const payload = { id: item.id, type: 'session.finished', timestamp: session.finishedAt, data };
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

  test('the backlog of a receiver that never answers holds up no other', async () => {
    const { site, receiver: slow, webhook: slowHook, pupil } = await siteWithReceiver(server, hang);
    const healthy = await startReceiver();
    const { secret } = await addWebhook(site, healthy.url);
    const games = await atOnce(60, () => giveUp(pupil));
    await healthy.hears(60);
    const heard = healthy.verified(secret).map(({ data }) => data.id);
    expect(heard.sort()).toEqual(games.map(({ session }) => session.id).sort());
    expect(slow.heard.length).toBeLessThanOrEqual(20);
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
    clock.advance(6000);
    await receiver.hears(1);
    expect(await webhook.deliveries()).toMatchObject([{ sessionId: shared.session.id }]);
    const seats = [{ name: null, playerId: null, externalId: null }, { externalId: 'pupil-2' }];
    expect(receiver.verified(webhook.secret)).toMatchObject([{ data: { seats } }]);
    expect(receiver.heard[0]!.body).not.toMatch(new RegExp(`Zoë|pupil-1|${pupil.id}`));
  });

  test('Retry-After lengthens the wait, up to a day, and every wait has jitter', async () => {
    const date = 'Sun, 06 Nov 1994 08:49:37 GMT';
    const cases: [Record<string, string>, number][] = [
      [{}, 5],
      [{ 'retry-after': '120' }, 120],
      [{ 'retry-after': '0' }, 5],
      [{ 'retry-after': '9'.repeat(400) }, 86_400],
      [{ 'retry-after': 'soon' }, 5],
      [{ 'retry-after': '-1' }, 5],
      [{ date, 'retry-after': 'Sun, 06 Nov 1994 08:59:37 GMT' }, 600],
      [{ date, 'retry-after': 'Sunday, 06-Nov-94 08:59:37 GMT' }, 600],
      [{ date, 'retry-after': 'Sun Nov  6 08:59:37 1994' }, 600],
      [{ date, 'retry-after': 'Sun, 06 Nov 1994 08:00:00 GMT' }, 5],
      [{ date: '', 'retry-after': new Date(clock.now() + 3_601_000).toUTCString() }, 3600],
    ];
    const stretches = await atOnce(cases.length, async (index) => {
      const [headers, seconds] = cases[index]!;
      const { site, webhook, pupil } = await siteWithReceiver(server, (response) =>
        response.writeHead(429, headers).end(),
      );
      await giveUp(pupil);
      const [{ nextTryAt }] = await webhook.tried();
      await ok(site.delete(webhook.path));
      return (Date.parse(nextTryAt) - clock.now()) / 1000 / seconds;
    });
    expect(cases.filter((_, index) => !(stretches[index]! >= 1 && stretches[index]! < 1.201))).toEqual([]);
    expect(new Set(stretches).size).toBeGreaterThan(cases.length / 2);
  });

  test('a replaced secret signs beside the new one for 24 hours, even if the first answer was lost', async () => {
    const { site, receiver, webhook, pupil } = await siteWithReceiver(server);
    const rotate = (caller = site) => caller.post(`${webhook.path}/secret`);
    expect(await rotate(await newSite({}, server))).toMatchObject(problem(404, 'not-found'));
    const [lost, { secret, oldSecretEndsAt }] = [await ok(rotate()), await ok(rotate())];
    expect(new Set([webhook.secret, lost.secret, secret]).size).toBe(3);
    expect(Date.parse(oldSecretEndsAt) - clock.now()).toBe(86_400_000);
    await giveUp(pupil);
    await receiver.hears(1);
    for (const each of [webhook.secret, secret]) expect(receiver.verified(each)).toHaveLength(1);
    expect((await site.get(WEBHOOKS)).text).not.toContain('whsec_');

    clock.set(oldSecretEndsAt);
    await giveUp(await site.signIn('pupil-1'));
    await receiver.hears(2);
    const { headers, body } = receiver.heard[1]!;
    const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
    const key = Buffer.from(secret.slice('whsec_'.length), 'base64');
    expect(headers['webhook-signature']).toBe(`v1,${createHmac('sha256', key).update(signed).digest('base64')}`);
  });
});
