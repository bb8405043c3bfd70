import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { get } from 'node:https';
import { connect } from 'node:http2';
import { text } from 'node:stream/consumers';
import { createSecureContext } from 'node:tls';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ok, sharedServer, signUp } from '../support/api/client.js';
import { describeWithNginx, startNginx } from '../support/programs/nginx.js';
import { GOLF } from '../support/scenarios/play.js';
import { newSite } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';

describeWithNginx("the docs' nginx configuration", () => {
  describe.each([
    ['root', ''],
    ['path', '/maths'],
  ] as const)('at a %s', (place, prefix) => {
    let server: { url: string };
    let nginx: Awaited<ReturnType<typeof startNginx>>;

    beforeAll(async () => {
      server = prefix ? await startServer({ PUBLIC_URL: `https://games.example.org${prefix}/` }) : sharedServer;
      nginx = await startNginx(server, place);
    });
    afterAll(() => nginx.stop());

    /** One request over HTTP/2, which fails if nginx does not offer it. */
    async function send(method: string, path: string, token?: string, body?: object) {
      const connection = connect(nginx.origin, { ca: nginx.ca });
      const request = connection.request({
        ':method': method,
        ':path': path,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      });
      const [headers] = await once(request.end(body && JSON.stringify(body)), 'response');
      const answer = { status: headers[':status'], location: headers.location, text: await text(request) };
      connection.close();
      return answer;
    }

    test('Location leads to the new session', async () => {
      const { token } = await signUp(undefined, server);
      const { location, text } = await send('POST', `${prefix}/v1/sessions`, token, GOLF);
      expect(location).toBe(`${prefix}/v1/sessions/${JSON.parse(text).id}`);
      expect(await send('GET', location, token)).toMatchObject({ status: 200, text });
    });

    test.each(['7b/12', 'https://school.example//pupils/1/', 'a%2Fb?c#d é+', '/maths/'])(
      'the externalId %s arrives whole',
      async (externalId) => {
        const site = await newSite({}, server);
        const path = `${prefix}/v1/site/players/${encodeURIComponent(externalId)}`;
        const { text } = await send('PUT', path, site.key, {});
        expect(JSON.parse(text).id).toBe((await site.signIn(externalId)).id);
      },
    );

    test('a query arrives once', async () => {
      const { token } = await signUp(undefined, server);
      expect((await send('GET', `${prefix}/v1/sessions?limit=1`, token)).status).toBe(200);
      expect((await send('GET', `${prefix}/v1/sessions?limit=0`, token)).status).toBe(400);
    });

    test.each(['', '/', '/play', '/play/', '/teach', '/docs', '/docs/'])('the links of "%s" work', async (start) => {
      let url = new URL(nginx.origin + prefix + start);
      const { location } = await send('GET', url.pathname);
      if (location) url = new URL(location, url);
      const { text } = await send('GET', url.pathname);
      const links = [...text.matchAll(/(?:href|src)=["'](.+?)["']/g)].map((link) => new URL(link[1]!, url).pathname);
      expect(links.length).toBeGreaterThan(2);
      for (const link of links) expect([link, (await send('GET', link)).status]).toEqual([link, 200]);
    });

    test('openapi.json names where the API is', async () => {
      const { servers } = JSON.parse((await send('GET', `${prefix}/openapi.json`)).text);
      expect(servers).toEqual([{ url: prefix ? 'https://games.example.org/maths' : '/' }]);
    });

    test('one worker carries 1,000 streams, and each hears the next move', async () => {
      const site = await newSite({}, server);
      const pupil = await site.signIn('pupil');
      const path = `/v1/sessions/${(await ok(pupil.post('/v1/sessions', GOLF))).id}`;
      const options = {
        secureContext: createSecureContext({ ca: nginx.ca }),
        headers: { authorization: `Bearer ${site.key}`, 'last-event-id': '1' },
      };
      const open = async (): Promise<IncomingMessage> =>
        (await once(get(`${nginx.origin}${prefix}${path}/stream`, options), 'response'))[0];
      const streams: IncomingMessage[] = [];
      while (streams.length < 1000) streams.push(...(await Promise.all(Array.from({ length: 50 }, open))));
      expect(new Set(streams.map(({ statusCode }) => statusCode))).toEqual(new Set([200]));

      await ok(pupil.post(`${path}/moves`, { type: 'roll' }));
      expect((await Promise.all(streams.map(hearsRoll))).filter(Boolean)).toHaveLength(1000);
    });
  });
});

/** Hangs up on hearing it. */
async function hearsRoll(stream: IncomingMessage) {
  let heard = '';
  for await (const chunk of stream) if ((heard += chunk).includes('"rolled"')) return true;
  return false;
}
