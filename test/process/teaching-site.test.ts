import { expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import request from 'supertest';
import { client, ok } from '../support/client.js';
import { GOLF, playGame } from '../support/play.js';
import { ALLOW_PRIVATE } from '../support/receiver.js';
import { startServer } from '../support/server.js';
import { startTeachingSite } from '../support/teaching-site.js';

test("the example site signs a user in and out, enters their game's score once, and keeps both across a restart", async () => {
  const server = await startServer(ALLOW_PRIVATE);
  const { site, webhook, url, restart } = await startTeachingSite(server);

  const browser = request.agent(url);
  await browser.post('/token').expect(401);
  const signedIn = await browser.post('/sign-in').type('form').send({ name: '<b>Zoë' }).expect(303);
  const cookie = signedIn.headers['set-cookie']![0]!.split(';')[0]!;
  await browser.get('/').expect(200, /Hello, &#60;b&#62;Zoë/);
  const { token } = (await browser.post('/token').expect(200)).body;
  await playGame(client(token, server), { ...GOLF, seed: 'not for the gradebook' });
  const session = await playGame(client(token, server));
  expect(session.seats[0].name).not.toContain('Zoë');
  const [delivery] = await webhook.tried();
  const grades = async () => (await browser.get('/gradebook')).text.match(/<tr><td>.*?(?=\n|<\/table>)/g);
  const row = `<tr><td>&#60;b&#62;Zoë<td>shut-the-box<td>golf<td>${session.result.scores[0]}<td>completed`;
  expect(await grades()).toEqual([row]);

  const [data] = (await ok(site.get('/v1/site/sessions'))).items;
  const body = JSON.stringify({ type: 'session.finished', data });
  const deliver = (id: string, secret: string, now = new Date()) =>
    browser
      .post('/webhook')
      .set('webhook-id', id)
      .set('webhook-timestamp', String(Math.floor(+now / 1000)))
      .set('webhook-signature', new Webhook(secret).sign(id, now, body))
      .send(body);
  await deliver(delivery.id, webhook.secret).expect(204);
  await deliver('another-id', btoa('another secret')).expect(400);
  expect(await grades()).toEqual([row]);

  await restart();
  expect(await grades()).toEqual([row]);
  const playerId = async () =>
    (await ok(client((await browser.post('/token').expect(200)).body.token, server).get('/v1/players/me'))).id;
  expect(await playerId()).toBe(session.seats[0].playerId);

  await browser.post('/sign-out').expect(303);
  await browser.post('/token').expect(401);
  await request(url).post('/token').set('cookie', cookie).expect(401);
  await browser.post('/sign-in').type('form').send({ name: '<b>Zoë' }).expect(303);
  expect(await playerId()).toBe(session.seats[0].playerId);
});
