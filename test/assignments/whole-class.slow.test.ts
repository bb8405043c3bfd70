import { once } from 'node:events';
import { get } from 'node:http';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { anyone, atOnce, client, inTwenties, ok, pages, signUp } from '../support/api/client.js';
import { loadPage } from '../support/api/pages.js';
import { playGame } from '../support/scenarios/play.js';
import { column, counted, eventsOf, mean, recount, total } from '../support/scenarios/recount.js';
import { newClass, resultsFile } from '../support/scenarios/school.js';
import { RATE_LIMITED, startServer } from '../support/server/server.js';

const server = await startServer(RATE_LIMITED);

/** Has 200 pupils join and play, and recounts each one's figures from the events of their games. */
async function playLesson() {
  const teacher = await signUp(undefined, server);
  const maths = await newClass(teacher, server);
  const work = await maths.assign({ attempts: 2, rules: { rounds: 2 } });
  const names = Array.from({ length: 200 }, (_, index) => `Pupil ${index}`);
  const { items: listed } = await ok(teacher.post(`${maths.path}/members`, { names: names.slice(0, 100) }));

  /** Half are on the class list, and half come with the join code. */
  async function arrive(index: number) {
    if (index < 100) return ok(anyone(server).post('/v1/players/sign-in', { code: listed[index].signInCode }));
    const pupil = await signUp(undefined, server);
    await ok(maths.join(pupil, names[index]));
    return pupil;
  }

  const pupils = await inTwenties(200, async (index) => {
    const { id, token } = await arrive(index);
    const caller = client(token, server);
    const sessionIds = [(await playGame(caller, work.attempt)).id];
    if (index % 10 === 0) sessionIds.push((await playGame(caller, work.attempt)).id);
    const games = await Promise.all(sessionIds.map(async (id) => recount(await eventsOf(teacher, id))));
    const scores = games.map((game) => total(game.scores));
    const figures = { attempts: games.length, best: Math.min(...scores), average: mean(scores), latest: scores.at(-1) };
    return { caller, games, sessionIds, row: { playerId: id, name: names[index], status: 'finished', ...figures } };
  });
  const inOrder = (rows: any[]) => rows.sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  return { teacher, work, pupils, inOrder };
}

describe('after 200 pupils at one address have joined and played, a recount of the events equals', () => {
  let played: Awaited<ReturnType<typeof playLesson>>;
  beforeAll(async () => {
    played = await playLesson();
  });

  test('the results', async () => {
    const { teacher, work, pupils, inOrder } = played;
    const results = (await pages(teacher, `${work.path}/results`)).flat();
    expect(inOrder(results)).toMatchObject(pupils.map(({ row, sessionIds }) => ({ ...row, sessionIds })));
  });

  test('the CSV', async () => {
    const { teacher, work, pupils, inOrder } = played;
    const file = parse((await resultsFile(teacher, work)).text, { bom: true, columns: true, cast: true });
    expect(inOrder(file)).toMatchObject(pupils.map(({ row }) => row));
  });

  test('the summary', async () => {
    const { work, pupils } = played;
    const summary = await ok(pupils[0]!.caller.get(`${work.path}/summary`));
    expect(summary.turns).toBe(440);
    for (const [name, games] of [
      ['count', pupils.flatMap(({ games }) => games)],
      ['mine', pupils[0]!.games],
    ] as const) {
      expect(column(summary.diceTotals, name)).toEqual(counted(games.flatMap(({ totals }) => totals)));
      expect(column(summary.scores, name)).toEqual(counted(games.flatMap(({ scores }) => scores)));
    }
  });
});

test('200 pupils at one address load the start page and the player, and sign up, and nobody is limited', async () => {
  const files = [...(await loadPage(`${server.url}/`)).keys(), ...(await loadPage(`${server.url}/play`)).keys()];
  // With reloads, so that together they pass the 6,000 that an address has for the API.
  const loads = Math.floor(6000 / 200 / files.filter((file) => file.includes('/assets/')).length) + 1;
  const statuses = new Set<number>();
  await atOnce(20, async () => {
    for (let pupil = 0; pupil < 10; pupil++) {
      for (const file of Array(loads).fill(files).flat()) {
        const [response] = await once(get(file, { headers: { 'if-none-match': '*' } }), 'response');
        statuses.add(response.resume().statusCode);
      }
      await signUp(undefined, server);
    }
  });
  expect([...statuses].sort()).toEqual([200, 304]);
});
