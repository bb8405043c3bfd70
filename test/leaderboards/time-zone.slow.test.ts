import { expect, test } from '@jest/globals';
import { admin, anyone, client, ok, signUp } from '../support/api/client.js';
import { fakeClock } from '../support/server/clock.js';
import { giveUp } from '../support/scenarios/play.js';
import { startServer, type Server } from '../support/server/server.js';

const readNewSiteZone = async (server: Server) =>
  (await ok(admin(server).post('/v1/sites', { name: 'Club' }))).timeZone;

test.each([
  ["the computer's own", { TZ: 'America/Lima', TIME_ZONE: '' }, 'America/Lima'],
  ["UTC if the computer's is unknown", { TZ: 'Europe/Atlantis', TIME_ZONE: '' }, 'UTC'],
  ['TIME_ZONE, if that is set', { TZ: 'America/Lima', TIME_ZONE: 'Asia/Tokyo' }, 'Asia/Tokyo'],
])('the time zone is %s', async (_name, settings, zone) => {
  const server = await startServer(settings);
  expect(await readNewSiteZone(server)).toBe(zone);
  expect(server.output.stderr).toMatch(new RegExp(`Time zone: +${zone}\n`));
  await server.stop();
});

test("leaderboards that were stored under UTC keep their dates, and new games take the computer's", async () => {
  // In Auckland it is already Monday the 8th.
  const clock = fakeClock('2027-03-07T20:00Z');
  const before = await startServer({ ...clock.settings, TZ: 'Pacific/Auckland', TIME_ZONE: 'UTC' });
  const player = await signUp(undefined, before);
  await giveUp(player);
  const site = await ok(admin(before).post('/v1/sites', { name: 'Club' }));
  await before.stop();

  const after = await startServer({ ...before.settings, TIME_ZONE: '' });
  for (let count = 0; count < 2; count++) await giveUp(client(player.token, after));
  const countGames = async (query: string) =>
    (await ok(anyone(after).get(`/v1/leaderboards/shut-the-box/golf?${query}`))).items[0]?.games;
  expect(await countGames('period=day&date=2027-03-07')).toBe(1);
  expect(await countGames('period=day')).toBe(2);
  expect(await countGames('period=week&date=2027-03-07')).toBe(1);
  expect(await countGames('period=month')).toBe(3);
  expect((await ok(admin(after).get(`/v1/sites/${site.id}`))).timeZone).toBe('UTC');
});
