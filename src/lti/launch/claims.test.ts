import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Problem } from '../../platform/problem.js';
import { CLAIM, SCOPE } from '../names.js';
import { readLaunch } from './claims.js';

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(undefined, '\ud800', 'http://[', 'http://a/?%'),
);
/** Mostly right, so that the reading gets far enough to meet each wrong part. */
const mostly = (right: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: right, weight: 5 }, junk);
const oneOf = (...right: unknown[]) => mostly(fc.constantFrom(...right));
const fields = (parts: Record<string, fc.Arbitrary<unknown>>) => mostly(fc.record(parts));
const [id, url] = [oneOf('a', 7), oneOf('https://school.example/a?game=b')];

const claims = fc.record({
  sub: id,
  name: junk,
  given_name: junk,
  family_name: junk,
  [CLAIM.version]: oneOf('1.3.0'),
  [CLAIM.messageType]: oneOf('LtiResourceLinkRequest', 'LtiDeepLinkingRequest'),
  [CLAIM.deploymentId]: id,
  [CLAIM.targetLinkUri]: url,
  [CLAIM.roles]: mostly(fc.array(oneOf('Instructor', 'Learner'))),
  [CLAIM.context]: fields({ id, title: junk, label: junk }),
  [CLAIM.resourceLink]: fields({ id, title: junk }),
  [CLAIM.custom]: junk,
  [CLAIM.presentation]: fields({ locale: junk }),
  [CLAIM.grades]: fields({ scope: oneOf([SCOPE.score]), lineitem: url }),
  [CLAIM.roster]: fields({ context_memberships_url: url }),
  [CLAIM.deepLinking]: fields({ accept_types: oneOf(['ltiResourceLink']), deep_link_return_url: url, data: junk }),
});

test('claims of any shape give a launch or a refusal', () => {
  const outcomes = fc.sample(claims, { seed: 1, numRuns: 1000 }).map((given) => {
    try {
      return 'link' in readLaunch(given) ? 'link' : 'deep linking';
    } catch (error) {
      return error instanceof Problem ? 'refusal' : error;
    }
  });
  expect(new Set(outcomes)).toEqual(new Set(['link', 'deep linking', 'refusal']));
});
