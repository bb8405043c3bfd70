import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { checkScreen, describeInBrowser, onSchoolNetwork } from '../support/browser/browser.js';
import { ok, type Player, signUp } from '../support/api/client.js';
import { begin, join, ROLL, withOpenSeats } from '../support/scenarios/play.js';
import { announced, button, deviceOf } from '../support/browser/playing.js';
import { lesson } from '../support/scenarios/school.js';
import { press, see } from '../support/browser/teaching.js';

async function open(player: Player, query: string) {
  const page = await deviceOf(player);
  await page.goto(onSchoolNetwork(`/play?${query}`));
  return page;
}
const sessionOn = (page: Page) => new URL(page.url()).searchParams.get('session');

describeInBrowser('friends', () => {
  test('a guest leaves a waiting game and has their attempt back, or is told that it was called off', async () => {
    const { alpha, beta, work } = await lesson({ attempts: 1 });
    const game = await begin(alpha, { ...work.attempt, seats: withOpenSeats(2).seats });
    const guest = await open(beta, `join=${game.session.joinCode}`);
    await press(guest, 'Leave this game');
    await announced(guest, 'You have 1 attempt left.');
    expect((await game.read()).seats).toEqual(game.session.seats);
    expect(await guest.getByRole('alert').count()).toBe(0);

    await guest.goto(onSchoolNetwork(`/play?join=${game.session.joinCode}`));
    await button(guest, 'Leave this game').waitFor();
    await press(await open(alpha, `assignment=${work.id}`), 'Leave this game');
    await guest.getByRole('alert').getByText('That game was called off').waitFor();
    expect([sessionOn(guest), (await alpha.get(game.path)).status]).toEqual([null, 404]);
  });

  test('leaving a game that has just begun does not give it up', async () => {
    const [ada, bo] = [await signUp(), await signUp()];
    const game = await begin(ada, withOpenSeats(1));
    const page = await open(ada, '');
    await page.route('**/leave', async (route) => {
      await ok(join(bo, game.session));
      await route.continue();
    });
    await press(page, 'Leave this game');
    await see(page, 'Everyone has joined, so this game has begun');
    expect((await game.read()).seats).toMatchObject([{ outcome: null }, { outcome: null }]);
  });

  test('one is told that the other gave up, and they play again with no code', async () => {
    const [ada, bo] = [await signUp('Ada'), await signUp('<b>Bo</b>')];
    const game = await begin(ada, withOpenSeats(1));
    await ok(join(bo, game.session));
    const [first, second] = [await open(ada, ''), await open(bo, '')];
    for (const page of [first, second]) await button(page, 'Start New Game').waitFor();
    await press(second, 'Start New Game');
    await see(second, 'The others will be told');
    await press(second, 'Give up');
    await announced(first, '<b>Bo</b> gave up. You can play on.');
    while ((await game.move(ROLL)).status === 200);
    await first.reload();

    expect(await button(second, 'Rematch').count()).toBe(0);
    await press(first, 'Rematch');
    await announced(first, 'You have asked for a rematch.');
    await first.reload();
    await announced(first, 'You have asked for a rematch.');
    expect(await first.locator('.code').isVisible()).toBe(false);
    await announced(second, 'Ada wants a rematch.');
    await checkScreen(second, 'rematch');
    await press(second, 'Rematch');
    for (const page of [first, second]) await button(page, 'Start New Game').waitFor();
    const [next] = (await ok(ada.get('/v1/sessions'))).items;
    expect(next).toMatchObject({ status: 'active', rematchOf: game.session.id });
    expect([first, second].map(sessionOn)).toEqual([next.id, next.id]);
  });
});
