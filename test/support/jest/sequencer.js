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
  'http-long/lti',
  'http-long/contests',
  'process/',
  'load/',
  'http-long/',
  'http/',
];

const place = ({ path }) => [...LONGEST, ''].findIndex((part) => path.replaceAll('\\', '/').includes(part));

export default class Sequencer {
  sort = (tests) => tests.toSorted((a, b) => place(a) - place(b));
  cacheResults() {}
}
