import { describe, expect, test } from '@jest/globals';
import { admin, anyone, invalid, ok, signUp } from '../support/api/client.js';
import { lessonAsking } from '../support/scenarios/lessons.js';
import { begin, playGame, takeFirstOffer, TEN_CASES, TRADITIONAL } from '../support/scenarios/play.js';
import { newClass, newSite } from '../support/scenarios/school.js';
import { catalogue } from '../support/browser/words.js';

const asking = (language: string) => ({ 'Accept-Language': language });
const PSEUDO = asking('en-XA');
const player = await signUp();

describe('Accept-Language', () => {
  test.each([
    ['es', 'es'],
    ['fr-CA', 'fr'],
    ['DE-at, en;q=0.5', 'de'],
    ['ar_EG', 'ar'],
    ['en;q=0.2, fr;q=0.9', 'fr'],
    ['cy, pl;q=0.9, es;q=0.1', 'es'],
    ['de;q=0, pl', 'en'],
    ['*', 'en'],
    ['__proto__, constructor, !!', 'en'],
  ])('%s chooses %s, and says so', async (header, language) => {
    const words = catalogue(language);
    const found = await anyone().get('/v1/games/shut-the-box', asking(header));
    const refused = await player.post('/v1/players/sign-in', { code: 'A', colour: 1 }, asking(header));
    expect(found.body.presets[0].name).toBe(words[`shut-the-box.preset.${found.body.presets[0].id}.name`]);
    expect(refused.body).toMatchObject({ code: 'invalid-request', title: words['problem.invalid-request'] });
    expect(refused.body.errors).toContainEqual({ field: 'colour', message: expect.stringContaining('colour') });
    for (const { headers } of [found, refused])
      expect(headers).toMatchObject({ 'content-language': language, vary: expect.stringContaining('Accept-Language') });
  });

  /** Every text with two plain words together. The pseudo-language has no plain letter. */
  const englishIn = (body: unknown): string[] =>
    typeof body === 'string'
      ? [body].filter((text) => /[a-z]{2} [a-z]{2}/.test(text))
      : Object.values(body ?? {}).flatMap(englishIn);

  test('leaves no English in the games, units, reviews, solutions or refusals', async () => {
    const [box, deal] = [await playGame(player, TRADITIONAL), await takeFirstOffer(player)];
    const question = { kind: 'position', ask: 'hits', position: { open: [7] } };
    await ok(player.post('/v1/questions/try', { ...TRADITIONAL, question }));
    const calls = [
      ['GET', '/v1/games'],
      ['GET', '/v1/units'],
      ['GET', `/v1/sessions/${box.id}/review`],
      ['GET', `/v1/sessions/${deal.id}/review`],
      ['POST', '/v1/questions/try', { ...TRADITIONAL, question }],
      ['POST', `${(await begin(player, TEN_CASES)).path}/moves`, { type: 'deal' }],
      ['POST', '/v1/sessions', { ...TRADITIONAL, rules: { tiles: 99 }, seats: 'two' }],
      ['GET', '/v1/nothing'],
    ] as const;
    for (const [method, path, body] of calls) {
      expect(englishIn((await player.send(method, path, body)).body)).not.toEqual([]);
      expect(englishIn((await player.send(method, path, body, PSEUDO)).body)).toEqual([]);
    }
  });

  test('may change in the middle of a game', async () => {
    const game = await begin(player, TEN_CASES);
    const [english, german] = [await game.move({ type: 'deal' }), await game.move({ type: 'deal' }, asking('de'))];
    expect(english.body.detail).toContain('First pick a box to hold');
    expect(german.body.detail).toContain(catalogue('de')['deal-or-no-deal.move.pick-now']);
    expect(german.body.code).toBe(english.body.code);
  });
});

test.each([
  ['es', '1 de 6', 1 / 6],
  ['es', '1 de cada 6', 1 / 6],
  ['es', '17 por ciento', 0.17],
  ['es-ES', '1.250', 1250],
  ['es-MX', '1.250', 1.25],
  ['fr', '1 sur 6', 1 / 6],
  ['fr', '1 chance sur 6', 1 / 6],
  ['fr', '1\u202f250,50 €', 1250.5],
  ['de', '1 von 6', 1 / 6],
  ['de', '1.250,50', 1250.5],
  ['de', 'ungefähr 17 Prozent', 0.17],
  ['de', '17-mal', 17],
  ['de', 'in etwa 17', 17],
  ['de', 'ca. 370 Euro', 370],
  ['ar', '١ من ٦', 1 / 6],
  ['ar', '١٬٢٥٠٫٥', 1250.5],
  ['ar', '١٧٪', 0.17],
  ['ar', '17 بالمئة', 0.17],
  ['en', '1 sur 6', 1 / 6],
])('in %s, %s is read as %d', async (language, text, value) => {
  expect(await ok(player.post('/v1/numbers/read', { text }, asking(language)))).toMatchObject({ value });
});

test.each([
  ['de', '1 zu 5'],
  ['fr', '1 contre 5'],
])('in %s, the odds %s are not taken for a fraction', async (language, text) => {
  expect(await player.post('/v1/numbers/read', { text }, asking(language))).toMatchObject(invalid('text'));
});

describe('a currency', () => {
  const signsIn = async (who: typeof player, { id }: { id: string }, query = '') => [
    ...new Set(JSON.stringify(await ok(who.get(`/v1/sessions/${id}/review${query}`))).match(/\p{Sc}/gu)),
  ];

  test("is the nearest of the query's, the class's and the site's, and converts nothing", async () => {
    const site = await newSite({ currency: 'GBP' });
    const [teacher, pupil] = [await site.signIn('teacher'), await site.signIn('pupil')];
    await ok(site.patch('/v1/site', { playersMayTeach: true }));
    const maths = await newClass(teacher);
    await ok(maths.join(pupil, 'Alpha'));
    const work = await maths.assign({ ...TEN_CASES, showTheory: true });
    const game = await begin(pupil, work.attempt);
    for (const move of [{ type: 'pick', box: 1 }, { type: 'open', box: 2 }, { type: 'deal' }])
      await ok(game.move(move));
    const { result } = await game.read();

    expect(await signsIn(player, await takeFirstOffer(player))).toEqual(['$']);
    expect(await signsIn(pupil, game.session)).toEqual(['£']);
    expect(await ok(teacher.patch(maths.path, { currency: 'eur' }))).toMatchObject({ currency: 'EUR' });
    expect(await ok(pupil.get(work.path))).toMatchObject({ currency: 'EUR' });
    expect(await signsIn(pupil, game.session)).toEqual(['€']);
    expect(await signsIn(pupil, game.session, '?currency=INR')).toEqual(['₹']);
    expect(await signsIn(pupil, await takeFirstOffer(pupil))).toEqual(['£']);
    expect((await game.read()).result).toEqual(result);
    expect(await ok(teacher.patch(maths.path, { currency: null }))).toMatchObject({ currency: 'GBP' });
  });

  test('is written as the reader writes money', async () => {
    const description = async (language: string) => {
      const { presets } = await ok(anyone().get('/v1/games/deal-or-no-deal?currency=EUR', asking(language)));
      return presets.find(({ id }: any) => id === 'us-show').description;
    };
    expect(await description('en-GB')).toContain('€1,000,000');
    expect(await description('de')).toContain('1.000.000\u00a0€');
    expect(await description('fr')).toContain('1\u202f000\u202f000\u00a0€');
  });

  test.each([
    ['de-CH', 'CHF', 'CHF 370'],
    ['ar', 'SAR', '370 ر.س.'],
    ['fr', 'PLN', '370 zł'],
  ])('may be typed as %s writes %s', async (language, currency, value) => {
    const { teacher, maths, alpha, answer } = await lessonAsking([{ kind: 'number', prompt: 'Mean?', answer: 370 }]);
    await ok(teacher.patch(maths.path, { currency }));
    const read = alpha.post(`/v1/numbers/read?currency=${currency}`, { text: value }, asking(language));
    expect(await ok(read)).toMatchObject({ value: 370 });
    expect(await ok(answer(alpha, 0, value, asking(language)))).toMatchObject({ correct: true });
  });

  test.each(['£', 'pounds', 'ABC', '', 5])('%j is refused', async (currency) => {
    expect(await player.post('/v1/classes', { name: 'Year 7', currency })).toMatchObject(invalid('currency'));
    expect(await admin().post('/v1/sites', { name: 'Maths Club', currency })).toMatchObject(invalid('currency'));
  });
});

test("a ready-made lesson is in each pupil's language, but for what the teacher wrote", async () => {
  const unitIn = async (language: string) => (await ok(anyone().get('/v1/units', asking(language)))).items[0];
  const [unit, french] = [await unitIn('de'), (await unitIn('fr')).assignments[0]];
  const [german] = unit.assignments;
  german.questions[0].prompt = 'Was glaubst du?';
  const teacher = await signUp();
  const maths = await newClass(teacher);
  const pupil = await maths.addPupil('Alpha');
  const path = `/v1/assignments/${(await ok(teacher.post(`${maths.path}/unit`, unit, asking('de')))).items[0].id}`;
  const texts = ({ title, instructions, questions }: any) => [
    title,
    instructions,
    ...questions.map(({ prompt }: any) => prompt),
  ];
  const inFrench = texts(french).with(2, 'Was glaubst du?');

  expect(inFrench).not.toEqual(texts(german));
  expect(texts(await ok(pupil.get(path, asking('fr'))))).toEqual(inFrench);
  expect(texts(await ok(pupil.get(path)))).toEqual(texts(german));

  await ok(teacher.patch(path, { title: 'Montag' }, asking('es')));
  expect(texts(await ok(pupil.get(path, asking('fr'))))).toEqual(inFrench.with(0, 'Montag'));
});
