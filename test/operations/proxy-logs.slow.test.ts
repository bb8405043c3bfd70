import { once } from 'node:events';
import { request as plainRequest } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { describeWithNginx, startNginx } from '../support/programs/nginx.js';
import { newClass, newSite } from '../support/scenarios/school.js';
import { startServer } from '../support/server/server.js';

const EXTERNAL_ID = 'pupil-in-7b';

describeWithNginx("the docs' nginx configuration", () => {
  test.each([
    ['root', ''],
    ['path', '/maths'],
  ] as const)('at a %s logs no join code or externalId, and nor does Oddsbox', async (place, prefix) => {
    const server = await startServer({ LOG_LEVEL: 'trace' });
    const site = await newSite({}, server);
    const { joinCode } = await newClass(site, server);
    const nginx = await startNginx(server, place);
    const link = `${prefix}/play?join=${joinCode}`;
    const player = `${prefix}/v1/site/players/${EXTERNAL_ID}`;

    async function send(method: string, path: string, body = '', more = {}) {
      const headers = {
        authorization: `Bearer ${site.key}`,
        referer: link,
        'content-type': 'application/json',
        ...more,
      };
      const sent = request(nginx.origin + path, { method, headers, ca: nginx.ca, agent: false });
      const [response] = await once(sent.end(body), 'response');
      await text(response);
      return response.statusCode;
    }

    try {
      expect(await send('GET', link)).toBe(200);
      expect(await send('PUT', player, '{}')).toBe(200);
      expect(await send('GET', `${prefix}/v1/site/sessions?externalId=${EXTERNAL_ID}`)).toBe(200);
      expect(await send('GET', `${player}/nowhere`)).toBe(404);
      expect(await send('GET', `${player}%`)).toBe(400);
      // As long as a class list may be. nginx keeps it in a file, and would log a warning.
      expect(await send('POST', `${prefix}/v1/lti/launches?join=${joinCode}`, '{}'.padEnd(2 ** 21))).toBe(400);
      expect(await send('PUT', player, '', { 'content-length': 2 ** 23 })).toBe(413);
      const [redirect] = await once(plainRequest(nginx.plainOrigin + link, { agent: false }).end(), 'response');
      expect(redirect.resume().headers.location).toBe(`https://games.example.org${link}`);
      await server.stop();
      expect([await send('GET', link), await send('GET', player)]).toEqual([502, 502]);
    } finally {
      await nginx.stop();
    }

    const logs = nginx.readLogs();
    expect(logs).toMatch(/ PUT 200 .*[\da-f]{8}-[\da-f]{4}/);
    expect(logs).toContain(' GET 502 ');
    const lines = [logs, server.output.stdout, server.output.stderr].join('\n').split('\n');
    expect(lines.filter((line) => line.includes(joinCode) || line.includes(EXTERNAL_ID))).toEqual([]);
  });
});
