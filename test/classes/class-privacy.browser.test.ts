import { expect, test } from '@jest/globals';
import { checkScreen, describeInBrowser } from '../support/browser/browser.js';
import { anyone, client, ok, signUp } from '../support/api/client.js';
import { until } from '../support/server/instances.js';
import { giveUp } from '../support/scenarios/play.js';
import { lesson, newClass } from '../support/scenarios/school.js';
import { confirm, press, see, teaching } from '../support/browser/teaching.js';

describeInBrowser("a class's names and pupils", () => {
  test('sharing names offers to close the join code', async () => {
    const { teacher, maths } = await lesson();
    const page = await teaching(teacher, `/teach#/${maths.id}/settings`);
    await press(page, 'Share names');
    await checkScreen(page, 'share-names');
    expect(await ok(teacher.get(maths.path))).toMatchObject({ shareNames: false });
    await press(page, 'Close the code and share names');
    await see(page, 'Names are shared');
    await checkScreen(page, 'names-shared');
    expect(await ok(teacher.get(maths.path))).toMatchObject({ shareNames: true, joinCode: null });
    await press(page, 'Stop sharing names');
    await see(page, 'Names are not shared');
  });

  test('a removed pupil is restored with their results', async () => {
    const { teacher, maths, alpha, beta, work } = await lesson();
    await giveUp(alpha, work.attempt);
    const results = await ok(teacher.get(`${work.path}/results`));
    await ok(teacher.delete(`${maths.path}/members/${beta.id}`));
    const page = await teaching(teacher, `/teach#/${maths.id}/pupils`);
    await press(page, 'Change');
    await confirm(page, 'Remove');
    await see(page, '0 pupils');
    await page.getByRole('group', { name: 'Alpha' }).waitFor();
    await checkScreen(page, 'removed-pupils');
    await page.getByRole('group', { name: 'Alpha' }).getByRole('button', { name: 'Restore' }).click();
    await see(page, '1 pupil');
    expect((await ok(teacher.get(`${work.path}/results`))).items).toEqual([results.items[0]]);
    await confirm(page, 'Forget');
    await page.getByText('Removed pupils').waitFor({ state: 'detached' });
  });

  test("pasting or moving up a removed pupil's name offers to restore them", async () => {
    const { teacher, maths, alpha } = await lesson();
    const remove = () => ok(teacher.delete(`${maths.path}/members/${alpha.id}`));
    await remove();
    const page = await teaching(teacher, `/teach#/${maths.id}/pupils`);
    await page.getByLabel('Paste names').fill('Alpha\nGamma');
    const offer = page.locator('.warning', { hasText: 'was removed from this class' });
    await offer.waitFor();
    await page.getByRole('button', { name: /^Add 1/ }).waitFor();
    await checkScreen(page, 'restore-offer');
    await offer.getByRole('button', { name: 'Restore' }).click();
    await offer.waitFor({ state: 'detached' });
    await ok(alpha.get(maths.path));

    await remove();
    const older = await newClass(teacher);
    await older.addPupil('Alpha');
    await page.goto(page.url().replace(maths.id, older.id));
    await see(page, '1 pupil');
    await page.getByRole('checkbox').first().check();
    await page.getByRole('button', { name: /^Move/ }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('combobox').selectOption(maths.id);
    await dialog.getByRole('button', { name: /^Move/ }).click();
    await offer.waitFor();
    await checkScreen(page, 'restore-offer-move-up');
    await offer.getByRole('button', { name: 'Restore' }).click();
    await offer.waitFor({ state: 'detached' });
    await ok(alpha.get(maths.path));
  });

  test("erasing a pupil in an archived class names this year's class first", async () => {
    const { teacher, maths, alpha } = await lesson();
    const next = await newClass(teacher);
    await ok(teacher.patch(next.path, { name: 'Year 8' }));
    await ok(teacher.post(`${next.path}/members`, { playerIds: [alpha.id] }));
    await ok(teacher.patch(maths.path, { archived: true }));
    await ok((await newClass(await signUp())).join(alpha));
    const page = await teaching(teacher, `/teach#/${maths.id}/pupils`);
    await page.getByRole('button', { name: 'Change' }).first().click();
    await press(page, 'Erase');
    await page.getByRole('dialog', { name: 'Erase this pupil?' }).getByText('Year 8').waitFor();
    await page.getByText('in 1 class that they joined by a code').waitFor();
    await checkScreen(page, 'erase-pupil');
    await press(page, 'Yes, erase');
    await until(async () => !(await alpha.get('/v1/players/me')).ok);
  });

  test('a card from another class is pointed out, and can be accepted', async () => {
    const { teacher, maths, alpha } = await lesson();
    const [club, colleague] = [await newClass(teacher), await signUp()];
    await ok(teacher.post(`${club.path}/members`, { playerIds: [alpha.id] }));
    await club.addTeacher(colleague);
    await ok(colleague.post(`${club.path}/cards`, { playerIds: [alpha.id] }));
    const page = await teaching(teacher, `/teach#/${maths.id}/pupils`);
    await see(page, 'card does not open this class');
    await page.getByRole('button', { name: 'Change' }).first().click();
    await checkScreen(page, 'card-from-elsewhere');
    await confirm(page, 'Accept the card');
    await page.getByText('card does not open this class').waitFor({ state: 'detached' });
  });

  test('"Replace my code" signs out whoever used the old one, before the new one is shown', async () => {
    const teacher = await signUp();
    const { signInCode: code } = await ok(teacher.post('/v1/players/me/sign-in-code'));
    const other = client((await ok(anyone().post('/v1/players/sign-in', { code }))).token);
    const page = await teaching(teacher, '/teach');
    await confirm(page, 'Replace my code');
    await see(page, 'Keep your sign-in code');
    expect((await other.get('/v1/classes')).status).toBe(401);
  });
});
