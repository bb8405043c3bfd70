// Starts the longest files first, even with no times from an earlier run, so that none is left running alone.
const LONGEST = [
  'privacy/retention',
  'database/embedded',
  'webhooks/delivery',
  'backups/backup.',
  'database/postgres-set-ups',
  'test/fuzz/',
  'assignments/whole-class',
  'database/postgres-tls',
  'operations/idle-connections',
  'contests/contests.browser',
  'lti/lti.browser',
  'lti/frames.browser',
  'lessons/units.browser',
  '.browser.test',
  'test/reliability/',
  'two-instances',
  'test/backups/',
  'release/stored',
  'access/access',
  'privacy/erasure',
  'conformance',
  'test/lti/',
  'contests/contests.medium',
  '.slow.test',
  '.medium.test',
  '/test/',
];

const findPlace = ({ path }) => [...LONGEST, ''].findIndex((part) => path.replaceAll('\\', '/').includes(part));

export default class Sequencer {
  sort = (tests) => tests.toSorted((a, b) => findPlace(a) - findPlace(b));
  cacheResults() {}
}
