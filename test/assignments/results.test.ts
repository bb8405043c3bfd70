import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { atOnce, type Client, invalid, ok, pages } from '../support/api/client.js';
import { about } from '../support/scenarios/odds.js';
import { begin, giveUp, join, playGame, TEN_CASES, TRADITIONAL, withOpenSeats } from '../support/scenarios/play.js';
import { mean, total } from '../support/scenarios/recount.js';
import { lesson, newClass, newSite, resultsFile } from '../support/scenarios/school.js';

const results = async (teacher: Client, { path }: { path: string }) =>
  (await pages(teacher, `${path}/results`, 1)).flat();

const board = async (reader: Client, { path }: { path: string }, metric: string) =>
  (await pages(reader, `${path}/leaderboard?metric=${metric}`, 1)).flat();

describe('results and the leaderboard', () => {
  test('follow each member from not started to finished, and leave out their other games', async () => {
    const { teacher, maths, alpha, beta, work } = await lesson();
    await Promise.all([giveUp(beta), giveUp(beta, (await maths.assign()).attempt)]);
    const none = { best: null, average: null, latest: null, accuracy: null };
    const game = await begin(alpha, work.attempt);
    expect(await results(teacher, work)).toMatchObject([
      { playerId: alpha.id, name: 'Alpha', status: 'in-progress', attempts: 1, ...none, sessionIds: [game.session.id] },
      { playerId: beta.id, name: 'Beta', status: 'not-started', attempts: 0, ...none, sessionIds: [] },
    ]);
    expect(await board(beta, work, 'best')).toEqual([]);
    await ok(game.resign());
    expect((await results(teacher, work))[0]).toMatchObject({ status: 'in-progress', best: 78, accuracy: null });
    await playGame(alpha, work.attempt);
    expect((await results(teacher, work))[0]).toMatchObject({ status: 'finished' });
  });

  test('of Shut the Box count practice, put a low score first, and need their `games` for a mean', async () => {
    const { teacher, alpha, beta, work } = await lesson({
      ...TRADITIONAL,
      advice: true,
      rules: { rounds: 2 },
      games: 5,
    });
    const [scores, accuracies]: [number[], number[]] = [[], []];
    while (accuracies.length < 5) {
      const { id, result } = await playGame(alpha, work.attempt);
      const [{ accuracy }] = (await ok(alpha.get(`/v1/sessions/${id}/review`))).seats;
      scores.push(result.scores[0]);
      if (accuracy !== null) accuracies.push(accuracy);
    }
    await atOnce(4, () => giveUp(beta, work.attempt));
    const [best, average, accuracy] = [Math.min(...scores), about(mean(scores)), about(mean(accuracies))];
    expect((await results(teacher, work))[0]).toMatchObject({ best, average, accuracy, latest: scores.at(-1) });

    const first = { rank: 1, playerId: alpha.id, name: 'Alpha', games: scores.length };
    expect(await board(teacher, work, 'best')).toEqual([
      { ...first, value: best },
      { rank: 2, playerId: beta.id, name: 'Beta', value: 90, games: 4 },
    ]);
    expect(await board(teacher, work, 'average')).toMatchObject([{ ...first, value: average }]);
    expect(await board(teacher, work, 'accuracy')).toEqual([{ ...first, value: accuracy, games: 5 }]);
    expect(await beta.get(`${work.path}/leaderboard?metric=total`)).toMatchObject(invalid('metric'));
  });

  test('count wins against players and not bots, and drop whoever has left', async () => {
    const { teacher, maths, alpha, beta, work } = await lesson();
    await playGame(beta, { ...work.attempt, seats: [{ kind: 'me' }, { kind: 'bot', strategy: 'random' }] });
    const game = await begin(alpha, { ...work.attempt, seats: withOpenSeats(1).seats });
    await ok(join(beta, game.session));
    await ok(beta.post(`${game.path}/resign`));
    await game.playOn();
    expect(await board(teacher, work, 'wins')).toMatchObject([
      { rank: 1, name: 'Alpha', value: 1, games: 1 },
      { rank: 2, name: 'Beta', value: 0, games: 1 },
    ]);
    await ok(teacher.delete(`${maths.path}/members/${alpha.id}`));
    expect(await board(teacher, work, 'wins')).toMatchObject([{ rank: 1, name: 'Beta' }]);
    expect(await results(teacher, work)).toMatchObject([{ name: 'Beta', attempts: 2 }]);
  });

  test('of Deal or No Deal put high winnings first, exactly, beyond 32 bits', async () => {
    const rules = { prizes: [5e9, 7e9, 1e10], boxes: 3, schedule: [1], offerPercents: [90] };
    const { teacher, alpha, beta, work } = await lesson({ ...TEN_CASES, rules });
    const won = await atOnce(4, async () => (await playGame(beta, work.attempt)).result.scores[0]);
    for (const pupil of [alpha, beta]) await giveUp(pupil, work.attempt);
    const values = { best: Math.max(...won), total: total(won), average: total(won) / 5 };
    expect((await results(teacher, work))[1]).toMatchObject({ best: values.best, average: values.average, latest: 0 });
    for (const [metric, value] of Object.entries(values)) {
      const last = { rank: 2, name: 'Alpha', value: 0 };
      expect(await board(teacher, work, metric)).toMatchObject([{ rank: 1, name: 'Beta', value, games: 5 }, last]);
    }
  });
});

describe('the CSV', () => {
  test('has a byte-order mark, keeps every script, and holds no formula', async () => {
    const { teacher, maths, work } = await lesson();
    const plain = ['Zoë', '小明', 'தமிழ் 🎲', 'O\'Neil, "Jo"', '<b>', 'a;=1+1'];
    const formulas = ['=1+1', '+1', '-1', '@SUM(A1)', '＝1+1'];
    await ok(teacher.post(`${maths.path}/members`, { names: [...plain, ...formulas] }));
    const { text, headers } = await resultsFile(teacher, work);
    expect(headers).toMatchObject({
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': expect.stringMatching(/^attachment; filename=".+\.csv"$/),
    });
    expect(text).toMatch(/^\ufeffname,/);
    // Where Excel splits at semicolons, only quotes keep this name in one cell.
    expect(text).toContain('\r\n"a;=1+1",');
    const rows = parse<Record<string, string>>(text, { bom: true, columns: true });
    expect(rows.map(({ name }) => name)).toEqual(['Alpha', 'Beta', ...plain, ...formulas.map((name) => `'${name}`)]);
    expect(rows[0]).toMatchObject({ status: 'not-started', attempts: '0', best: '' });
    expect(rows[0]).not.toHaveProperty('externalId');
  });

  test('is chosen by the weights in Accept, whatever other parameters it has', async () => {
    const { teacher, work } = await lesson();
    const [csv, json] = ['\ufeffname,', '{"item'];
    const starts = {
      'text/csv; header=present': csv,
      'TEXT/CSV;Header="present";charset=UTF-8': csv,
      'text/csv; charset=windows-1252; note="a,b;c"': csv,
      'text/csv; header=absent': '\ufeffAlpha',
      'text/*': csv,
      '*/*, text/csv; header=present': csv,
      'application/json; q=0.5, text/csv; header=present; q=0.9': csv,
      'application/json; charset=utf-8, text/csv; q=0.5': json,
      'text/csv; header=present; q=0, */*': json,
      '*/*': json,
      'text/html': json,
    };
    const given: Record<string, string> = {};
    for (const Accept of Object.keys(starts))
      given[Accept] = (await teacher.get(`${work.path}/results`, { Accept })).text.slice(0, 6);
    expect(given).toEqual(starts);
  });

  test("of an empty class has its headings, and a site's key gets externalIds, as text", async () => {
    const site = await newSite();
    const maths = await newClass(site);
    const work = await maths.assign();
    expect((await resultsFile(site, work)).text).toMatch(
      /^\ufeffname,.*,externalId,mark,namesake,reference,excused\r\n$/,
    );
    for (const externalId of ['=A1', '-Nx7']) await ok(maths.join(await site.signIn(externalId, externalId)));
    expect(parse((await resultsFile(site, work)).text, { bom: true, columns: true })).toMatchObject([
      { externalId: "'=A1" },
      { externalId: "'-Nx7" },
    ]);
    expect(await results(site, work)).toMatchObject([{ externalId: '=A1' }, { externalId: '-Nx7' }]);
  });
});

test('an attempt that a bot wins as it begins is finished', async () => {
  // The bot's first roll shuts the box half of the time.
  const { teacher, alpha, work } = await lesson({
    preset: 'lucky-7',
    rules: { tiles: [1], diceCount: 1, dieSides: 2, shutting: 'faces' },
  });
  const seats = [{ kind: 'bot', strategy: 'best' }, { kind: 'me' }];
  for (let endedAtOnce = false; !endedAtOnce;) {
    const game = await begin(alpha, { ...work.attempt, seats });
    endedAtOnce = game.session.status === 'finished';
    await game.playOn();
  }
  expect((await ok(teacher.get(`${work.path}/results`))).items[0]).toMatchObject({ status: 'finished' });
  expect(await ok(alpha.get(work.path))).toMatchObject({ activeSessionId: null });
});
