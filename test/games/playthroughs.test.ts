import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { ok, signUp } from '../support/api/client.js';
import { contentsOf, seedRolling } from '../support/scenarios/dice.js';
import { begin, GOLF, mySeats, playGame, TEN_CASES } from '../support/scenarios/play.js';

const pupil = await signUp();
const playthroughs = JSON.parse(
  readFileSync(new URL('../fixtures/playthroughs.fixture.json', import.meta.url), 'utf8'),
);

for (const { game, preset, rules, seats, seed, commitment, steps } of playthroughs)
  test(`${preset} with the seed "${seed}" replays event for event`, async () => {
    const played = await begin(pupil, { game, preset, rules, seed, seats: mySeats(seats) });
    const history: object[] = [{ number: 1, type: 'created', at: played.session.createdAt }];
    let { session } = played;

    for (const step of steps) {
      expect(session.legalMoves).toContainEqual(step.move);
      const reply = await ok(played.move(step.move));
      session = reply.session;
      const caused = step.events.map((event: object, index: number) => ({
        ...event,
        number: history.length + index + 1,
        at: session.updatedAt,
      }));
      expect(reply.events).toEqual(caused);
      history.push(...caused);
      expect(session.version).toBe(history.length);
    }

    expect(session).toMatchObject({
      status: 'finished',
      result: steps.at(-1).events.at(-1).result,
      fairness: { commitment, seed },
      finishedAt: session.updatedAt,
    });
    expect(await played.read()).toEqual(session);
    expect(await played.events()).toEqual(history);
  });

describe('cases that other versions of these games got wrong', () => {
  const oneToTen = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

  // Rolls that are too rare to search for come with their seed.
  test.each([
    { preset: 'golf', tiles: [1], rolls: [[6, 6]], score: 1, reason: 'missed' },
    {
      preset: 'golf',
      tiles: [...oneToTen, 12],
      dieSides: 20,
      rolls: [
        [12, 20],
        [20, 20],
      ],
      seed: 'seed-167919',
      score: 55,
      reason: 'missed',
    },
    { preset: 'digital', tiles: [1, 2, 3], rolls: [[1, 2]], score: 0, reason: 'shut-the-box' },
    { preset: 'unlucky-7', tiles: [1, 2], rolls: [[3, 4]], score: 3, reason: 'stopped' },
    {
      preset: '2012',
      tiles: [1, 5, 12],
      dieSides: 20,
      rolls: [
        [5, 20],
        [5, 17],
      ],
      seed: 'seed-436191',
      score: 13,
      reason: 'missed',
    },
    { preset: 'traditional', tiles: [2, 6], rolls: [[4, 4]], score: 0, reason: 'shut-the-box' },
  ])('$preset on $tiles scores $score, once', async ({ preset, rolls, seed, score, reason, ...rules }) => {
    const game = await begin(pupil, { ...GOLF, preset, rules, seed: seed ?? seedRolling(rolls) });
    expect((await game.playOn()).result.scores).toEqual([score]);
    const events = await game.events();
    expect(events.filter(({ type }) => type === 'rolled').map(({ dice }) => dice)).toEqual(rolls);
    expect(events.filter(({ type }) => type === 'turn-ended')).toMatchObject([{ score, reason }]);
  });

  test('the US show makes nine offers, the last with two boxes sealed', async () => {
    const game = await begin(pupil, { ...TEN_CASES, preset: 'us-show' });
    let { session } = game;
    while (session.state.phase !== 'swap')
      ({ session } = await ok(
        game.move(session.state.phase === 'offer' ? { type: 'no-deal' } : session.legalMoves[0]),
      ));
    expect(session.state.offers).toHaveLength(9);
    expect(session.state.boxes.filter(({ opened }: { opened: boolean }) => !opened)).toHaveLength(2);
  });

  test('the highest-numbered box pays when it is the one held', async () => {
    const game = await begin(pupil, { ...TEN_CASES, seed: 'last box' });
    await ok(game.move({ type: 'pick', box: 10 }));
    for (let box = 1; box <= 8; box++) await ok(game.move({ type: 'open', box }));
    const { session } = await ok(game.move({ type: 'no-deal' }));
    expect(session.result.scores).toEqual([contentsOf('last box', session.rules.prizes)[9]]);
  });

  test('winnings above 2^31 are exact', async () => {
    const rules = { prizes: [1e10, 1e10, 1e10], boxes: 3, schedule: [1], offerPercents: [150] };
    const { id } = await playGame(pupil, { ...TEN_CASES, rules });
    expect((await ok(pupil.get(`/v1/sessions/${id}`))).result.scores).toEqual([15_000_000_000]);
  });

  test('a digital total above 2^31 is exact', async () => {
    const game = await begin(pupil, { ...GOLF, preset: 'digital', rules: { rounds: 200 } });
    await ok(game.resign());
    expect((await game.read()).result.scores).toEqual([24_691_357_800]);
  });
});
