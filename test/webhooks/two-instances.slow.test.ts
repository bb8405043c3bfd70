import { expect, test } from '@jest/globals';
import { client, inTwenties } from '../support/api/client.js';
import { describeOnPostgres, startTwo } from '../support/server/instances.js';
import { giveUp } from '../support/scenarios/play.js';
import { accept, addWebhook, ALLOW_PRIVATE, startReceiver } from '../support/programs/receiver.js';
import { newSite } from '../support/scenarios/school.js';

describeOnPostgres('webhooks on two instances', (cluster) => {
  test('each game is delivered once, though the receiver answers more slowly than the instances poll', async () => {
    const servers = await startTwo({ ...ALLOW_PRIVATE, DATABASE_URL: cluster().url });
    const site = await newSite({}, servers[0]);
    const receiver = await startReceiver((response) => setTimeout(accept, 700, response));
    const webhook = await addWebhook(site, receiver.url);
    const { token } = await site.signIn('pupil-1');
    const games = await inTwenties(100, (index) => giveUp(client(token, servers[index % 2])));
    await webhook.tried();
    const heard = receiver.verified(webhook.secret).map(({ data }) => data.id);
    expect(heard.sort()).toEqual(games.map(({ session }) => session.id).sort());
  });
});
