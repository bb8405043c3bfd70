import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { checkScreen, describeInBrowser, onSchoolNetwork } from '../support/browser/browser.js';
import { ok, signUp } from '../support/api/client.js';
import { newClass } from '../support/scenarios/school.js';
import { deviceAt, field, joinAs, press, see, teaching } from '../support/browser/teaching.js';
import { extendWorkbook, REGISTER_WORKBOOK } from '../support/scenarios/workbooks.js';

async function openPupils(...names: string[]) {
  const teacher = await signUp();
  const maths = await newClass(teacher);
  for (const name of names) await maths.addPupil(name);
  const members = async (path = maths.path) => (await ok(teacher.get(`${path}/members`))).items;
  return { teacher, maths, members, page: await teaching(teacher, onSchoolNetwork(`/teach#/${maths.id}/pupils`)) };
}

const paste = (page: Page, text: string) => page.getByLabel('Paste names').fill(text);
const choose = (page: Page, buffer: Buffer) =>
  page.getByLabel('Excel workbook').setInputFiles({ name: 'class.xlsx', mimeType: 'application/zip', buffer });
const stored = (page: Page) => page.evaluate<string>('JSON.stringify([sessionStorage, localStorage, history.state])');
const cardNames = (page: Page) => page.locator('.cards strong').allTextContents();

describeInBrowser('a register', () => {
  test('is read from a workbook, whose private columns are never stored', async () => {
    const { page, members } = await openPupils();
    const scripts: string[] = [];
    await page.getByLabel('Paste names').waitFor();
    page.on('request', (request) => scripts.push(request.url()));
    await choose(page, REGISTER_WORKBOOK);
    await see(page, 'Add 3 pupils');
    expect(scripts.join()).toMatch(/assets\/workbook-/);
    await see(page, '2014-03-09');
    await checkScreen(page, 'teach-workbook');
    expect(await stored(page)).not.toMatch(/asthma|meals|2014-0/);
    await page.reload();
    await press(page, 'Add 3 pupils');
    await see(page, 'Sign-in cards');
    expect(await members()).toMatchObject([
      { name: 'Zoë Frêne', reference: '417' },
      { name: 'Christian Oak', reference: '00418' },
      { name: 'ليلى حداد', reference: '12345678901' },
    ]);

    // A part of this size is one that the library would unpack in a worker.
    await choose(page, extendWorkbook(' '.repeat(1_000_000)));
    await page.getByLabel('several sheets').selectOption('7B');
    await see(page, 'Add 1 pupil');
    expect(await field(page, 'Name in row 2').inputValue()).toBe('Piet Elm');

    const farCell = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    const overLong = Buffer.concat([REGISTER_WORKBOOK, Buffer.alloc(5_000_000)]);
    for (const tooLarge of [overLong, extendWorkbook(' '.repeat(20_000_000)), extendWorkbook(farCell)]) {
      await choose(page, REGISTER_WORKBOOK.subarray(0, 2000));
      await see(page, 'This file is empty, damaged');
      await choose(page, tooLarge);
      await see(page, 'The limits are 5 MB, 20 MB once unpacked');
    }
    expect(await field(page, 'Name in row 2').inputValue()).toBe('Piet Elm');
  });

  test('is not stored while a note may pass for a name, nor kept from the last release', async () => {
    const { page, teacher, maths } = await openPupils();
    await paste(page, 'Olga\tAsthma\nPiet\tDyslexia');
    await see(page, 'Yes, the names are right');
    expect(await stored(page)).not.toContain('Asthma');

    const drafts = { [`class-list-${maths.id}`]: { text: 'Olga;Asthma' }, 'new-class': { name: 'Half typed' } };
    await page.evaluate(`sessionStorage['oddsbox-drafts'] = '${JSON.stringify({ owner: teacher.id, drafts })}'`);
    await page.reload();
    await page.getByLabel('Paste names').waitFor();
    expect(await stored(page)).not.toContain('Asthma');
    expect(await stored(page)).toContain('Half typed');
  });

  test('gains no second row for a pupil without a question, by a paste, a new name or moving up', async () => {
    const { page, teacher, members } = await openPupils('Chloé Dubois');
    await paste(page, 'Chloe Dubois\nPiet Elm');
    await see(page, 'This looks like Chloé Dubois');
    expect(await page.getByRole('button', { name: 'Add 1 pupil' }).isDisabled()).toBe(true);
    await checkScreen(page, 'teach-similar-paste');
    await field(page, 'No, leave them out').check();
    await press(page, 'Add 1 pupil');
    await see(page, 'Sign-in cards');

    const yearEight = await newClass(teacher);
    const listed = await yearEight.addPupil('Dubois Chloe');
    await press(page, 'Move up');
    await page.getByLabel('Into').selectOption(yearEight.id);
    await press(page, 'Move up 2 pupils');
    await see(page, 'That class seems to list these pupils already');
    await checkScreen(page, 'teach-similar-move-up');
    expect(await members(yearEight.path)).toHaveLength(1);
    await press(page, 'Move up 1 pupil');
    await page.waitForURL(`**/${yearEight.id}/pupils`);
    expect(await members(yearEight.path)).toMatchObject([{ playerId: listed.id }, { name: 'Piet Elm' }]);

    await see(page, 'Dubois Chloe');
    await page.locator('.register li', { hasText: 'Piet Elm' }).getByRole('button').click();
    await field(page, 'Name in class').fill('Chloë Dubois');
    await press(page, 'Save');
    await see(page, 'this looks like Dubois Chloe');
    await checkScreen(page, 'teach-similar-rename');
    expect((await members(yearEight.path))[1].name).toBe('Piet Elm');
    await field(page, 'They are different pupils').check();
    await field(page, 'Name in class').fill('Chloë  Dubois');
    await press(page, 'Save');
    await page.locator('.register li', { hasText: 'Chloë Dubois' }).waitFor();
  });
});

describeInBrowser('a tab', () => {
  test('offers only cards that still work, and only to the teacher who made them', async () => {
    const { page, teacher, maths, members } = await openPupils();
    await paste(page, 'Olga\nPiet\nRana\nSami');
    await press(page, 'Add 4 pupils');
    await see(page, 'Sign-in cards');
    const [olga, piet, rana] = await members();
    await ok(teacher.post(`${maths.path}/cards`, { playerIds: [olga.playerId] }));
    await page.locator('.cards li', { hasText: 'Olga' }).waitFor({ state: 'detached' });
    await ok(teacher.delete(`${maths.path}/members/${piet.playerId}?erase=true`));
    await page.reload();
    await see(page, 'Sign-in cards');
    expect(await cardNames(page)).toEqual(['Rana', 'Sami']);

    // A hidden tab stops following the class, so only the button's own check can notice.
    await page.evaluate(
      `window.print = () => (window.printed = true); Object.defineProperty(document, 'hidden', { value: true })`,
    );
    await ok(teacher.post(`${maths.path}/cards`, { playerIds: [rana.playerId] }));
    await press(page, 'Print the cards');
    await page.locator('.cards li', { hasText: 'Rana' }).waitFor({ state: 'detached' });
    await see(page, 'Nothing was printed');
    expect(await page.evaluate('window.printed')).toBeUndefined();

    const code = (await page.locator('.cards .code').textContent())!;
    const colleague = await signUp();
    await maths.addTeacher(colleague);
    const signedIn = { 'oddsbox-teacher': colleague.token, 'oddsbox-teacher-with-code': colleague.id };
    await page.evaluate(`Object.assign(localStorage, ${JSON.stringify(signedIn)})`);
    await page.reload();
    await page.getByLabel('Paste names').waitFor();
    expect(await stored(page)).not.toContain(code);
  });

  test('shows the last pupil’s sign-in code to nobody who comes by a link, or by Back', async () => {
    const maths = await newClass(await signUp());
    const link = onSchoolNetwork(`/play?join=${maths.joinCode}`);
    const page = await deviceAt(link);
    async function join(name: string) {
      await joinAs(page, name);
      await see(page, `Playing as ${name}`);
      return (await page.locator('main strong.code').textContent())!;
    }
    async function expectNoTrace(code: string) {
      await press(page, 'Next pupil');
      await see(page, 'You need a sign-in code to come back');
      expect((await page.content()) + (await stored(page))).not.toContain(code);
      await press(page, 'Close');
    }

    const olgasCode = await join('Olga');
    await page.goto(link);
    await expectNoTrace(olgasCode);

    const pietsCode = await join('Piet');
    await page.goto('about:blank');
    await page.goBack();
    await expectNoTrace(pietsCode);

    // The test browser keeps no pages for Back, so it is told that it has.
    await page.goto(link);
    const ranasCode = await join('Rana');
    await press(page, 'Next pupil');
    await page.evaluate(`dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))`);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.evaluate(`dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))`);
    await expectNoTrace(ranasCode);
  });
});
