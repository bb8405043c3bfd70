import { expect, test } from '@jest/globals';
import { atOnce, ok, type Player, problem, signUp } from '../support/api/client.js';
import { playGame, TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';
import { RATE_LIMITED, startServer } from '../support/server/server.js';

const server = await startServer(RATE_LIMITED);
const SHUT_THE_BOX = '/v1/games/shut-the-box/analysis';

test('a minute allows a player 30 new rule sets and an instance 300, and presets stay open', async () => {
  const [first, ...others] = await atOnce(10, () => signUp(undefined, server));
  let made = 0;
  const nthRules = (n: number) => ({
    rules: { tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((tile) => n & (1 << (tile - 1))) },
  });
  const newRules = () => nthRules(++made);
  const useThirty = async (player: Player) => {
    for (let count = 0; count < 30; count++) await ok(player.post(SHUT_THE_BOX, newRules()));
  };
  const limited = { ...problem(429, 'rate-limited'), headers: { 'retry-after': expect.stringMatching(/^\d+$/) } };

  await useThirty(first!);
  expect(await first!.post(SHUT_THE_BOX, newRules())).toMatchObject(limited);
  await ok(first!.post(SHUT_THE_BOX, nthRules(30)));

  await Promise.all(others.map(useThirty));
  const latecomer = await signUp(undefined, server);
  expect(await latecomer.post(SHUT_THE_BOX, newRules())).toMatchObject(limited);
  await ok(latecomer.post(SHUT_THE_BOX, { preset: 'thai' }));
});

const simulate = (experiment: object, caller: Player) => caller.post('/v1/simulations', experiment);
const BEST = { ...TRADITIONAL, strategy: 'best', games: 10_000, seed: 'lesson' };
const HEAVY = { ...BEST, ...TEN_CASES, preset: 'us-show', strategy: 'deal-in-round', round: 2, games: 1e6 };
const askToRetry = { headers: { 'retry-after': expect.stringMatching(/^\d+$/) } };

test('a player has eight jobs at once, which shuts out neither a classmate nor their own next job', async () => {
  const [keen, classmate] = [await signUp(undefined, server), await signUp(undefined, server)];
  const answers = Array.from({ length: 16 }, () => simulate(HEAVY, keen));
  await firstRefusal(answers);
  await ok(simulate(BEST, classmate));

  const refusals = (await Promise.all(answers)).filter((answer) => !answer.ok);
  expect(refusals.length).toBeLessThanOrEqual(8);
  for (const refusal of refusals) expect(refusal).toMatchObject({ ...problem(429, 'rate-limited'), ...askToRetry });
  await ok(simulate(BEST, keen));
});

// Last, since it ends the server and leaves the queue undone.
test('a full queue is a 503, and games go on', async () => {
  const pupils = await atOnce(16, () => signUp(undefined, server));
  const answers = pupils.flatMap((caller) => Array.from({ length: 8 }, () => simulate(HEAVY, caller)));
  const settled = Promise.allSettled(answers);
  expect(await firstRefusal(answers)).toMatchObject({ ...problem(503, 'unavailable'), ...askToRetry });
  expect((await playGame(pupils[0]!)).status).toBe('finished');
  await server.kill();
  await settled;
});

/** Fails if every request succeeds. */
function firstRefusal(answers: ReturnType<typeof simulate>[]) {
  return Promise.any(answers.map(async (answer) => ((await answer).ok ? Promise.reject() : answer)));
}
