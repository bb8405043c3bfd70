import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import request from 'supertest';
import { client, ok } from '../support/api/client.js';
import { giveUp, GOLF, playGame } from '../support/scenarios/play.js';
import { ALLOW_PRIVATE } from '../support/programs/receiver.js';
import { newClass } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';
import { startTeachingSite } from '../support/programs/teaching-site.js';

test('the example site signs a user in and out, and keeps its gradebook in step through restarts, renames, erasure and a 410', async () => {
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

  // What a delivery holds is never entered.
  const [data] = (await ok(site.get('/v1/site/sessions'))).items;
  const body = JSON.stringify({ type: 'session.finished', data: { ...data, id: 'not in the feed' } });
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

  // With no webhook, only the feed can tell of what happens while the site is stopped.
  await ok(site.delete(webhook.path));
  const zoe = client(token, server);
  const names = async () => (await browser.get('/gradebook')).text.match(/(?<=plays as ).*?(?=<\/li>)/g);
  await restart(async () => {
    await ok(site.patch('/v1/site', { playersMayTeach: true, playersMayErase: true }));
    const [taught, attended] = [await newClass(zoe, server), await newClass(site, server)];
    await ok(attended.join(zoe));
    await giveUp(zoe, (await taught.assign()).attempt);
    // An assignment of her own making does not count, even if she leaves its class and comes back as a pupil.
    const oneTile = await taught.assign({ rules: { tiles: [1] } });
    await ok(zoe.delete(`${taught.path}/teachers/${session.seats[0].playerId}`));
    await ok(taught.join(zoe));
    await giveUp(zoe, oneTile.attempt);
    // Nor does a classmate's game in a class that she teaches.
    const [club, classmate] = [await newClass(zoe, server), await site.signIn('classmate')];
    await ok(club.join(classmate));
    await giveUp(classmate, (await club.assign()).attempt);
    const { attempt } = await attended.assign({ ranked: false });
    await giveUp(zoe, attempt);
    await ok(zoe.patch('/v1/players/me', { name: '<i>Alpha' }));
  });
  const givenUp = '<tr><td>&#60;b&#62;Zoë<td>shut-the-box<td>golf<td>78<td>resigned';
  expect(await grades()).toEqual([row, givenUp]);
  expect(await names()).toEqual(['&#60;i&#62;Alpha']);

  await restart((file) => expect(JSON.parse(readFileSync(file, 'utf8')).grades).toHaveLength(2));

  // Records from long ago, with a game whose erasure the feed has forgotten.
  await restart((file) => {
    const records = JSON.parse(readFileSync(file, 'utf8'));
    const after = records.after.replace(/-\d+$/, `-${Date.parse('2020-01-01')}`);
    writeFileSync(file, JSON.stringify({ ...records, after, players: [], grades: [['erased', records.grades[0][1]]] }));
  });
  expect(await grades()).toEqual([row, givenUp]);
  expect(await names()).toEqual(['&#60;i&#62;Alpha']);

  await ok(zoe.delete('/v1/players/me'));
  const returned = await giveUp(client((await browser.post('/token').expect(200)).body.token, server));
  await deliver(delivery.id, webhook.secret).expect(204);
  expect(await grades()).toEqual([givenUp]);
  expect(await names()).toEqual([returned.session.seats[0].name]);
  await restart((file) => expect(readFileSync(file, 'utf8')).not.toContain(session.seats[0].playerId));
});
