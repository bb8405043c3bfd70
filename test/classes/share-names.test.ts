import { expect, test } from '@jest/globals';
import { type Client, ok, signUp } from '../support/api/client.js';
import { until } from '../support/server/instances.js';
import { giveUp } from '../support/scenarios/play.js';
import { newClass, newSite } from '../support/scenarios/school.js';

const PRESET_BOARD = '/v1/leaderboards/shut-the-box/golf';

async function readNames(caller: Client, path: string) {
  const { items } = await ok(caller.get(path));
  return items.map(({ name, namesake }: any) => (namesake ? `${name} ${namesake}` : name)).sort();
}

test('members see public names on every board of a class, until its teacher shares names', async () => {
  const teacher = await signUp();
  const maths = await newClass(teacher);
  const pupils = [await maths.addPupil('Real Name'), await maths.addPupil('Real Name')];
  const open = await maths.assign({ metric: 'best', ranked: true });
  const cup = await maths.assign({ metric: 'best', hardClose: true, closesAt: '2090-01-01T00:00:00Z' });
  for (const pupil of pupils) for (const { attempt } of [open, cup]) await giveUp(pupil, attempt);
  await ok(teacher.patch(cup.path, { closesAt: '2020-01-01T00:00:00Z' }));
  await until(async () => (await ok(teacher.get(cup.path))).final);
  const stranger = await signUp();
  expect(await ok(maths.join(stranger))).toMatchObject({ shareNames: false, lockNames: true });

  const boards = [`${PRESET_BOARD}?classId=${maths.id}`, `${open.path}/leaderboard`, `${cup.path}/leaderboard`];
  const ownRows = boards.map((path) => path.replace(/\?|$/, '/me$&'));
  const [publicNames, namesInClass] = [pupils.map(({ name }) => name).sort(), ['Real Name 1', 'Real Name 2']];
  for (const path of boards) {
    expect(await readNames(stranger, path)).toEqual(publicNames);
    expect(await readNames(teacher, path)).toEqual(namesInClass);
  }
  for (const path of ownRows) expect(await readNames(pupils[0]!, path)).toEqual(publicNames);
  for (const path of [maths.path, `${maths.path}/assignments`, `${cup.path}/summary`, '/v1/players/me/export'])
    expect(JSON.stringify(await ok(stranger.get(path)))).not.toContain('Real Name');

  await ok(teacher.patch(maths.path, { shareNames: true }));
  for (const path of [...boards, ...ownRows]) expect(await readNames(pupils[0]!, path)).toEqual(namesInClass);
  await ok(teacher.patch(maths.path, { shareNames: false }));
  expect(await readNames(stranger, `${cup.path}/leaderboard`)).toEqual(publicNames);
});

test("a site's key sees names in class", async () => {
  const site = await newSite();
  const maths = await newClass(site);
  const { attempt, path } = await maths.assign({ metric: 'best' });
  await giveUp(await maths.addPupil('Real Name'), attempt);
  expect(await readNames(site, `${path}/leaderboard`)).toEqual(['Real Name']);
});
