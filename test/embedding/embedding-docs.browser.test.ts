import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeInBrowser, newDevice, onSchoolNetwork } from '../support/browser/browser.js';
import { ok, signUp } from '../support/api/client.js';
import {
  dice,
  frameOf,
  giveToken,
  heard,
  hosted,
  open,
  playToEnd,
  SCRIPT,
  siteWithPupil,
} from '../support/browser/host-page.js';
import { until } from '../support/server/instances.js';
import { newClass } from '../support/scenarios/school.js';

const GUIDE = readFileSync('docs/developers/embedding.md', 'utf8').replaceAll(
  'https://games.example.org',
  onSchoolNetwork(''),
);
const EXAMPLES = [...GUIDE.matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html!);
const [TWO_LINES, JOINING, REAL_DICE, LAB, STYLED, SIGNING_IN, LOGGING, PLAIN_FRAME, LEADERBOARD, ...UNTRIED] =
  EXAMPLES;

/** The names in one of the element's lists. */
const listed = (name: string) =>
  new RegExp(`const ${name} = \\[(.*?)\\]`, 's').exec(readFileSync('src/web/embed.ts', 'utf8'))![1]!.match(/[\w-]+/g)!;

test('the guide to embedding has a row and an example for every attribute and event', () => {
  const names = [...listed('FIELDS'), 'label', ...listed('EVENT_TYPES').map((type) => `oddsbox-${type}`)];
  const used = EXAMPLES.join()
    .match(/<oddsbox-[^>]*|addEventListener\('[^']*/g)!
    .join(' ')
    .replace(/".*?"/g, '')
    .match(/[\w-]+/g);
  for (const name of names) expect(GUIDE).toContain(`\n| \`${name}\` `);
  expect(used).toEqual(expect.arrayContaining(names));
  expect(UNTRIED).toEqual([]);
});

describeInBrowser("the guide's example", () => {
  test('of two lines plays, and that of a code joins a class', async () => {
    await dice((await open(TWO_LINES!)).frame).waitFor();
    const { joinCode } = await newClass(await signUp());
    const { page, frame } = await open(SCRIPT + JOINING!.replace('CLASS_CODE', joinCode));
    await frame.getByLabel('Your name').fill('Alpha');
    await page.keyboard.press('Enter');
    await frame.getByRole('heading', { name: 'Year 7' }).waitFor();
    expect(await page.locator('iframe').getAttribute('title')).toBe('Join Year 7');
  });

  test('of real dice asks for faces', async () => {
    await (await open(SCRIPT + REAL_DICE!)).frame.getByRole('button', { name: 'Face 6' }).waitFor();
  });

  test('of the lab shows one experiment alone', async () => {
    const { frame } = await open(SCRIPT + LAB!);
    await frame.getByRole('button', { name: 'It is loaded' }).waitFor();
    expect(await frame.locator('nav, .choice').count()).toBe(0);
  });

  test('of a look is bare, in its colours and within its width', async () => {
    const { page, frame } = await open(SCRIPT + STYLED!);
    await frame.locator('.cases').waitFor();
    expect(await frame.evaluate('getComputedStyle(document.documentElement).backgroundColor')).toBe('rgb(16, 38, 43)');
    expect(await frame.locator('nav, select').count()).toBe(0);
    expect(await page.locator('iframe').boundingBox()).toMatchObject({ width: 640 });
  });

  test('of a leaderboard shows one', async () => {
    const { frame } = await open(SCRIPT + LEADERBOARD!);
    await frame.getByText('Shut the Box: Golf').waitFor();
  });

  test('of events logs each', async () => {
    const { page, frame } = await open(SCRIPT + LOGGING!);
    await playToEnd(frame);
    await giveToken(page, 'a token');
    await page.getByText('token-without-site').waitFor();
    const [{ session }] = await heard(page, 'finished');
    expect(await page.getByRole('listitem').allInnerTexts()).toEqual(
      expect.arrayContaining([
        'Ready',
        expect.stringMatching(/^\d+ pixels high$/),
        expect.stringContaining('rolled'),
        `You scored ${session.result.scores[0]}`,
      ]),
    );
  });

  test("of a site's user renews a token and signs out, and that of a plain frame plays", async () => {
    const { site, pupil } = await siteWithPupil();
    const maths = await newClass(site);
    await ok(maths.join(pupil));
    const work = await maths.assign();
    const page = await newDevice();
    const tokens = ['expired'];
    await page.route('**/token', (route) => route.fulfill({ json: { token: tokens.pop() ?? pupil.token } }));
    await page.goto(hosted(SCRIPT + SIGNING_IN!.replace('SITE_ID', site.id).replace('ASSIGNMENT_ID', work.id)));
    const frame = await frameOf(page);
    await frame.getByRole('heading', { name: 'Monday' }).waitFor();
    await page.getByRole('button', { name: 'Sign out' }).click();
    await frame.getByText('Waiting for your teaching site').waitFor();

    await page.goto(hosted(PLAIN_FRAME!.replace('SITE_ID', site.id)));
    const plain = await frameOf(page);
    await dice(plain).waitFor();
    await until(() => plain.evaluate('innerHeight === Math.ceil(document.body.getBoundingClientRect().height)'));
  });
});
