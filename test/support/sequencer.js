// Starts the longest files first, even with no times from an earlier run, so that none is left running alone.
const LONGEST = [
  'faults/embedded',
  'process/webhooks',
  'process/backup',
  'faults/postgres-set-ups',
  'fuzz/',
  'load/lesson',
  'process/clock',
  'browser/contest',
  'browser/lti',
  'browser/unit',
  'browser/',
  'faults/',
  'release/stored',
  'guards/',
  'conformance',
  'http/lti',
  'http/contests',
  'process/',
  'load/',
  'http/expiry',
  'http/streams',
  'http/client',
  'http/',
];

const place = ({ path }) => [...LONGEST, ''].findIndex((part) => path.replaceAll('\\', '/').includes(part));

export default class Sequencer {
  sort = (tests) => tests.toSorted((a, b) => place(a) - place(b));
  cacheResults() {}
}
