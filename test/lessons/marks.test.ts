import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { sum } from '../../src/domain/numbers.js';
import { type Client, invalid, ok } from '../support/api/client.js';
import { lessonAsking, playRanked } from '../support/scenarios/lessons.js';
import { begin, giveUp, playGame, TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';
import { lesson } from '../support/scenarios/school.js';

const COIN = { kind: 'number', prompt: 'The chance of heads?', answer: 0.5 };
const LONG = { ...TRADITIONAL, rules: { rounds: 4, shutWins: false } };

const file = async (teacher: Client, path: string) => (await teacher.get(path, { Accept: 'text/csv' })).text;
const sheet = async (teacher: Client, path: string): Promise<Record<string, string>[]> =>
  parse(await file(teacher, path), { bom: true, columns: true });

/** Alpha answers both number questions rightly and plays well. Beta gets one right, gives up a game and plays badly. */
async function setMarkedLesson() {
  const terms = { ...TRADITIONAL, games: 2, marking: { choices: 2 } };
  const set = await lessonAsking([COIN, COIN, { kind: 'text', prompt: 'Why?' }], terms);
  const { alpha, beta, answer, work } = set;

  async function answerQuestions() {
    for (const pupil of [alpha, beta])
      for (const [index, value] of ['½', pupil === alpha ? '50%' : '0.4', 'Two sides'].entries())
        await ok(answer(pupil, index, value));
  }

  /** Returns what Beta's choices cost. */
  async function playGames() {
    for (let count = 0; count < 2; count++) await playRanked(alpha, work.attempt, 'best');
    await giveUp(beta, work.attempt);
    return playRanked(beta, work.attempt, 'worst');
  }

  return { ...set, answerQuestions, playGames };
}

test('a mark weighs play, choices and questions, and no luck', async () => {
  const { teacher, beta, work, answerQuestions, playGames } = await setMarkedLesson();
  const marks = async () => (await ok(teacher.get(`${work.path}/results`))).items.map(({ mark }: any) => mark);
  expect(await marks()).toEqual([null, null]);
  await answerQuestions();
  expect(await marks()).toEqual([25, 13]);

  const { cost, worstCost } = await playGames();
  const choices = 0.5 * (worstCost > 1e-9 ? 1 - cost / worstCost : 1);
  expect(await marks()).toEqual([100, Math.round((100 * (0.5 + 2 * choices + 0.5)) / 4)]);
  expect(await ok(beta.get(work.path))).toMatchObject({
    gamesPlayed: 1,
    markParts: [
      { part: 'play', worth: 0.5 },
      { part: 'choices', weight: 2 },
      { part: 'questions', worth: 0.5 },
    ],
  });
});

test('a pupil sees no mark while the theory is hidden', async () => {
  const { teacher, alpha, work, answerQuestions, playGames } = await setMarkedLesson();
  await answerQuestions();
  await playGames();
  await ok(teacher.patch(work.path, { showTheory: false, marking: { play: 0 } }));
  expect(await ok(alpha.get(work.path))).toMatchObject({
    mark: null,
    markParts: null,
    marking: { play: 0, choices: 2 },
  });
});

test('the gradebook shows marks that pupils cannot see yet, and who is excused', async () => {
  const { teacher, maths, beta, work, answerQuestions, playGames } = await setMarkedLesson();
  await answerQuestions();
  await playGames();
  await ok(teacher.patch(work.path, { showTheory: false, marking: { play: 0 } }));
  await ok(teacher.put(`${work.path}/members/${beta.id}`, { excused: true }));
  const golf = await maths.assign({ title: '=Golf; again', games: 3 });
  await playGame(beta, golf.attempt);
  expect((await ok(teacher.get(`${maths.path}/gradebook`))).items).toMatchObject([
    { name: 'Alpha', marks: [{ assignmentId: work.id, mark: 100 }, { mark: null }] },
    {
      name: 'Beta',
      marks: [
        { mark: null, excused: true },
        { assignmentId: golf.id, mark: 33 },
      ],
    },
  ]);
  expect(await file(teacher, `${maths.path}/gradebook?locale=fr`)).toBe(
    `\ufeffname;reference;Monday;"'=Golf; again"\r\nAlpha;;100;\r\nBeta;;EX;33\r\n`,
  );
});

test('attempts cannot be cut to fewer than the games that a mark needs', async () => {
  const { teacher, maths, beta } = await setMarkedLesson();
  const golf = await maths.assign({ games: 3 });
  await playGame(beta, golf.attempt);
  expect(await teacher.patch(golf.path, { attempts: 2 })).toMatchObject(invalid('games'));
});

test("insights and the data file agree with the games' reviews", async () => {
  const { teacher, alpha, beta, work } = await lesson(LONG);
  await playRanked(alpha, work.attempt, 'best');
  const game = await playRanked(beta, work.attempt, 'worst');
  for (let count = 0; count < 3; count++) await giveUp(alpha, work.attempt);

  const { positions, pupils } = await ok(teacher.get(`${work.path}/insights`));
  expect(pupils[0]).toEqual({ playerId: alpha.id, habits: ['gives-up'] });
  expect(positions.length).toBeGreaterThan(0);
  expect(positions.map(({ cost }: any) => cost)).toEqual(
    positions.map(({ cost }: any) => cost).sort((a: number, b: number) => b - a),
  );
  for (const { position, ask, bestMove, cost, moves, playerIds } of positions) {
    const coach = await ok(teacher.post('/v1/games/shut-the-box/analysis', { preset: LONG.preset, ...position }));
    const costOf = (move: object) =>
      coach.moves.find((one: any) => JSON.stringify(one.move) === JSON.stringify(move)).expectedScore -
      coach.expectedScore;
    expect(cost).toBeCloseTo(sum(moves.map(({ move, count }: any) => count * costOf(move))), 9);
    expect(playerIds).toEqual([beta.id]);
    const question = { kind: 'position', ask, position };
    expect(await ok(teacher.post('/v1/questions/try', { ...LONG, question, value: bestMove }))).toMatchObject({
      correct: true,
    });
  }

  const rows = (await sheet(teacher, `${work.path}/data`)).filter(({ pupil }) => pupil === 'Beta');
  const rolls = (await game.events()).filter(({ type }) => type === 'rolled');
  expect(Object.keys(rows[0]!).join()).toBe('pupil,attempt,round,roll,open,die1,die2,total,shut,best,cost');
  expect(rows[0]).toMatchObject({ attempt: '1', round: '1', roll: '1', open: '1 2 3 4 5 6 7 8 9' });
  expect(rows.map(({ total }) => Number(total))).toEqual(rolls.map(({ dice }) => sum(dice)));
  expect(sum(rows.map(({ cost }) => Number(cost)))).toBeCloseTo(game.cost, 2);

  const german = await file(teacher, `${work.path}/data?names=false&locale=de_DE`);
  expect(german).toMatch(/^\ufeffpupil;attempt;.*\r\n1;1;1;1;/);
  expect(german).toMatch(/;\d+,\d{1,4}\r\n/);
  expect(german).not.toMatch(/Alpha|Beta|\./);
  expect(await teacher.get(`${work.path}/data?locale=German!`)).toMatchObject(invalid('locale'));
});

test('the file of offers is in whole units, and keeps the secret of a game that goes on', async () => {
  const { teacher, alpha, work } = await lesson(TEN_CASES);
  const game = await begin(alpha, work.attempt);
  await ok(game.move({ type: 'pick', box: 1 }));
  const { state } = (await ok(game.move({ type: 'open', box: 2 }))).session;
  const offer = String(state.offer / 100);
  expect(await sheet(teacher, `${work.path}/data`)).toMatchObject([
    { offer, dealt: '', winnings: '', heldBoxPrize: '' },
  ]);
  const { boxes, prizes } = (await ok(game.move({ type: 'deal' }))).session.state;
  const [row] = await sheet(teacher, `${work.path}/data`);
  expect(row).toMatchObject({ round: '1', dealt: 'true', winnings: offer, heldBoxPrize: String(boxes[0].prize / 100) });
  expect(Number(row!.mean)).toBeCloseTo((sum(prizes.map(({ amount }: any) => amount)) - boxes[1].prize) / 900, 1);
});
