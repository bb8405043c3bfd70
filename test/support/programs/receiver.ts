import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { ok, pages } from '../api/client.js';
import { until } from '../server/instances.js';
import { newSite, type Site } from '../scenarios/school.js';
import type { Server } from '../server/server.js';

export const ALLOW_PRIVATE = { WEBHOOK_ALLOW_PRIVATE: 'true' };

type Respond = (response: ServerResponse) => unknown;
export const accept: Respond = (response) => response.writeHead(204).end();
export const hang: Respond = () => {};

/** A server on loopback that notes each request. Its `respond` can be changed. */
export async function startReceiver(respond = accept, port = 0) {
  const heard: { headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    heard.push({ headers: request.headers, body: await text(request) });
    receiver.respond(response);
  });
  server.on('connection', (socket) => {
    receiver.connections++;
    socket.unref();
  });
  await once(server.listen(port, '127.0.0.1').unref(), 'listening');
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    connections: 0,
    respond,
    heard,
    hears: (count: number) => until(() => heard.length >= count),
    /** Every payload so far. The specification's library throws on any that the secret did not sign. */
    verified: (secret: string): any[] =>
      heard.map(({ body, headers }) => new Webhook(secret).verify(body, headers as Record<string, string>)),
  };
  return receiver;
}

export async function addWebhook(site: Site, url: string) {
  const webhook: { id: string; secret: string } = await ok(site.post('/v1/site/webhooks', { url }));
  const path = `/v1/site/webhooks/${webhook.id}`;
  const deliveries = async () => (await pages(site, `${path}/deliveries`)).flat();

  /** The deliveries, once each has been tried this often. */
  async function tried(times = 1) {
    await until(async () => (await deliveries()).every(({ tries }) => tries >= times));
    return deliveries();
  }

  return { ...webhook, path, deliveries, tried };
}

export async function siteWithReceiver(server: Server, respond = accept) {
  const [site, receiver] = [await newSite({}, server), await startReceiver(respond)];
  const webhook = await addWebhook(site, receiver.url);
  return { site, receiver, webhook, pupil: await site.signIn('pupil-1', 'Zoë') };
}
