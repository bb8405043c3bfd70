import { availableParallelism } from 'node:os';

const QUICK = ['http'];
const SLOW = ['http-long', 'release', 'guards', 'process', 'faults', 'browser', 'fuzz', 'load'];

// A bare `npm test` runs the quick suites. A path or a suite's name may choose from all.
const choosing = process.argv.slice(2).some((argument) => !argument.startsWith('-'));

const typescript = {
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': '<rootDir>/test/support/transform.js' },
};

const againstBuiltServer = (suite) => ({
  ...typescript,
  displayName: suite,
  roots: [`<rootDir>/test/${suite}`],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  globalTeardown: '<rootDir>/test/support/global-teardown.js',
  setupFilesAfterEnv: ['<rootDir>/test/support/after-each-file.ts'],
});

export default {
  // Only for a test that hangs: a busy machine must not reach it.
  testTimeout: 300_000,
  testSequencer: '<rootDir>/test/support/sequencer.js',
  // One more than the cores, since tests also wait. Past four, their servers need too much memory.
  maxWorkers: Math.min(4, availableParallelism() + 1),
  projects: [
    { ...typescript, displayName: 'unit', roots: ['<rootDir>/src'] },
    ...(choosing ? [...QUICK, ...SLOW] : QUICK).map(againstBuiltServer),
  ],
};
