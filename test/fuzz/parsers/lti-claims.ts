import assert from 'node:assert/strict';
import fc from 'fast-check';
import { changed, changes } from './mutations.js';
import { assertStorable, built, unlessRefused, type Parser } from './parser.js';

const { readLaunch } = await built('lti/launch/claims');
const { readLinkContent, hashCustomParameters } = await built('lti/launch/link-terms');
const { CLAIM, SCOPE } = await built('lti/names');
const { DEFAULT_READER } = await built('platform/reader');

const ROLES = 'http://purl.imsglobal.org/vocab/lis/v2';

const COMMON = {
  sub: 'a6d5c443',
  name: 'Ada Lovelace',
  given_name: 'Ada',
  family_name: 'Lovelace',
  email: 'ada@school.example',
  [CLAIM.version]: '1.3.0',
  [CLAIM.deploymentId]: 7,
  [CLAIM.presentation]: { locale: 'en_GB' },
};

const LAUNCHES = [
  {
    ...COMMON,
    [CLAIM.messageType]: 'LtiResourceLinkRequest',
    [CLAIM.roles]: [`${ROLES}/membership#Learner`, `${ROLES}/institution/person#Student`],
    [CLAIM.targetLinkUri]: 'https://oddsbox.example/lti/launch?game=shut-the-box',
    [CLAIM.resourceLink]: { id: '200d101f', title: 'Two dice' },
    [CLAIM.context]: { id: 'c1d887f0', title: 'Year 8 maths', label: '8M' },
    [CLAIM.custom]: { games: '2', attempts: 3 },
    [CLAIM.grades]: { scope: [SCOPE.score], lineitem: 'https://school.example/items/1?type=2' },
    [CLAIM.roster]: { context_memberships_url: 'https://school.example/members' },
  },
  {
    ...COMMON,
    [CLAIM.messageType]: 'LtiDeepLinkingRequest',
    [CLAIM.roles]: [`${ROLES}/membership#Instructor`],
    [CLAIM.deepLinking]: {
      accept_types: ['link', 'ltiResourceLink'],
      accept_multiple: true,
      deep_link_return_url: 'https://school.example/links',
      data: 'csrf',
    },
  },
];

const WORDS = [...'@#/:?%[ ', 'javascript:', 'me:pw@', 'Instructor', 'locale', 'assignment', 'preset', '$Canvas.id'];
const inputs = fc.record({ launch: fc.nat(LAUNCHES.length - 1), faults: changes(WORDS) });

const assertLine = (text: string, longest: number): void =>
  assert.match(text, new RegExp(`^\\P{Cc}{1,${longest}}$`, 'u'));

export const parser: Parser<typeof inputs> = {
  inputs,
  quickRuns: 400,
  async accepts({ launch, faults }) {
    const claims = changed(LAUNCHES[launch]!, faults);
    const read = await unlessRefused(() => readLaunch(claims));
    if (!read) return false;
    const { person, deploymentId, locale, link, deepLinking } = read;
    const urls = [link?.lineItemUrl, link?.course.rosterUrl, deepLinking?.returnUrl].filter(Boolean);
    assertStorable([person, deploymentId, locale, link?.id, link?.title, link?.course, urls]);
    assert.equal(person.sub, String(claims.sub));
    for (const id of [person.sub, deploymentId]) assertLine(id, 255);
    for (const url of urls) assert.match(url, /^https?:\/\/[^/@]+\//);
    for (const title of [link?.title, link?.course.title]) if (title !== undefined) assertLine(title, 100);
    if (person.name !== undefined) assertLine(person.name, 40);
    assert(!person.name?.includes('@'), 'An e-mail address is kept');
    if (person.role === 'teacher') assert.match(JSON.stringify(claims[CLAIM.roles]), /Instructor/);
    if (deepLinking) assert.equal(person.role, 'teacher');
    else {
      assertStorable(hashCustomParameters(link));
      assertStorable(await unlessRefused(() => readLinkContent(link, { open() {} }, DEFAULT_READER)));
    }
    return true;
  },
};
