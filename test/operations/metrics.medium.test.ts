import { expect, test } from '@jest/globals';
import { admin, anyone, atOnce, problem, signUp } from '../support/api/client.js';
import { begin } from '../support/scenarios/play.js';
import { startServer } from '../support/server/server.js';
import { openStream } from '../support/api/stream.js';

const server = await startServer();
const scrape = async () => (await admin(server).get('/metrics')).text;

async function sample(series: string) {
  const line = (await scrape()).split('\n').find((line) => line.startsWith(`${series} `));
  return Number(line?.slice(series.length));
}

const requests = (part: string, method: string, route: string, status: number) =>
  sample(`http_request_duration_seconds_${part}{method="${method}",route="${route}",status="${status}"}`);

test('only the admin reads the metrics, which come in the text format of Prometheus', async () => {
  expect(await anyone().get('/metrics')).toMatchObject(problem(401, 'unauthenticated'));
  expect(await (await signUp()).get('/metrics')).toMatchObject(problem(403, 'forbidden'));
  expect((await admin().get('/metrics')).headers['content-type']).toBe('text/plain; version=0.0.4; charset=utf-8');
  expect(await sample('process_resident_memory_bytes')).toBeGreaterThan(1e7);
});

test('requests are counted by method, route and status, and timed in seconds', async () => {
  const pupil = await signUp('Ada', server);
  const games = await atOnce(3, () => begin(pupil));
  const start = performance.now();
  for (const game of games) await game.read();
  const seconds = (performance.now() - start) / 1000;
  await anyone(server).get(games[0]!.path);

  expect(await requests('count', 'POST', '/v1/sessions', 201)).toBe(3);
  expect(await requests('count', 'GET', '/v1/sessions/:id', 200)).toBe(3);
  expect(await requests('count', 'GET', '/v1/sessions/:id', 401)).toBe(1);
  expect(await requests('sum', 'GET', '/v1/sessions/:id', 200)).toBeGreaterThan(0);
  expect(await requests('sum', 'GET', '/v1/sessions/:id', 200)).toBeLessThan(seconds * 10);
});

test('no address becomes a label', async () => {
  await atOnce(5, (index) => anyone(server).get(`/pupil-${index}`));
  await anyone(server).get('/v1/games/pupil-5?name=pupil-6');
  expect(await requests('count', 'GET', 'unmatched', 404)).toBe(5);
  expect(await scrape()).not.toContain('pupil-');
});

test('open streams are counted until they end', async () => {
  const pupil = await signUp('Sam', server);
  const game = await begin(pupil);
  const streams = await atOnce(2, () => openStream(pupil, game.path, { server }));
  expect(await sample('oddsbox_open_streams')).toBe(2);
  await game.resign();
  for (const stream of streams) await stream.readToEnd();
  expect(await sample('oddsbox_open_streams')).toBe(0);
});
