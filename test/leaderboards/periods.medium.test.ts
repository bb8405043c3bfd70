import { expect, test } from '@jest/globals';
import { anyone, invalid, ok, signUp } from '../support/api/client.js';
import { fakeClock } from '../support/server/clock.js';
import { begin, GOLF } from '../support/scenarios/play.js';
import { startServer } from '../support/server/server.js';

const BOARD = '/v1/leaderboards/shut-the-box/golf';

const clock = fakeClock('2026-01-01T00:00Z');
const server = await startServer({ ...clock.settings, TIME_ZONE: 'Pacific/Auckland' });

/** A pupil begins a game an hour before the moment, and ends it then. Gives a count of their games on a board. */
async function finishAt(moment: number) {
  clock.set(new Date(moment - 3_600_000).toISOString());
  const pupil = await signUp(undefined, server);
  const game = await begin(pupil, GOLF);
  clock.set(new Date(moment).toISOString());
  await ok(game.resign());
  return async (query: string) => (await ok(pupil.get(`${BOARD}/me?${query}`))).entry?.games ?? 0;
}

// Auckland's clocks go back on Sunday 5 April 2026, and forward on Sunday 27 September.
test.each([
  ['a Wednesday', '2026-01-13', '2026-01-14', '+13:00', ['day']],
  ['the 25-hour day', '2026-04-04', '2026-04-05', '+13:00', ['day']],
  ['the Monday after it', '2026-04-05', '2026-04-06', '+12:00', ['day', 'week']],
  ['a month, on a Monday', '2026-05-31', '2026-06-01', '+12:00', ['day', 'week', 'month']],
  ['the 23-hour day', '2026-09-26', '2026-09-27', '+12:00', ['day']],
  ['the Monday after that', '2026-09-27', '2026-09-28', '+13:00', ['day', 'week']],
  ['a year, on a Friday', '2026-12-31', '2027-01-01', '+13:00', ['day', 'month']],
])('games that end 1 ms either side of the midnight that starts %s', async (_, eve, date, offset, parted) => {
  const midnight = Date.parse(`${date}T00:00${offset}`);
  const games = [await finishAt(midnight - 1), await finishAt(midnight + 1)];
  const counts = (query: string) => Promise.all(games.map((count) => count(query)));

  for (const period of ['all', 'day', 'week', 'month']) {
    const shared = Number(!parted.includes(period));
    expect([period, await counts(`period=${period}&date=${eve}`)]).toEqual([period, [1, shared]]);
    expect([period, await counts(`period=${period}&date=${date}`)]).toEqual([period, [shared, 1]]);
    expect([period, await counts(`period=${period}`)]).toEqual([period, [shared, 1]]);
  }
});

test("a period adds up its own games alone, and today's board starts empty", async () => {
  clock.set('2027-03-01T12:00+13:00');
  const pupil = await signUp(undefined, server);
  for (const day of ['01', '07', '07', '08']) {
    clock.set(`2027-03-${day}T12:00+13:00`);
    await ok((await begin(pupil, GOLF)).resign());
  }
  clock.set('2027-03-09T00:00+13:00');
  const rows = async (query: string) => (await ok(anyone(server).get(`${BOARD}?${query}`))).items;
  expect(await rows('period=day')).toEqual([]);
  expect(await rows('period=day&date=%202027-03-07%20')).toMatchObject([{ games: 2 }]);
  expect(await rows('period=week&date=2027-03-03')).toMatchObject([{ games: 3 }]);
  expect(await rows('period=week&date=')).toMatchObject([{ games: 1 }]);
  expect(await rows('period=month')).toMatchObject([{ games: 4 }]);
  for (const date of ['0000-01-01', '2028-02-29', '9999-12-31'])
    expect(await rows(`period=week&date=${date}`)).toEqual([]);
});

test.each(['2026-02-29', '2026-13-01', '03/04/2026', '2026-03', '2026-03-01T00:00Z', 'today', '2026-03-01&date=x'])(
  '%s is no calendar date',
  async (date) => {
    const response = await anyone().get(`${BOARD}?period=day&date=${date}`);
    expect(response).toMatchObject(invalid('date'));
    expect(response.body.detail).toContain('year-month-day');
  },
);
