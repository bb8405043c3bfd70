import { availableParallelism } from 'node:os';

const typescript = {
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true, tsconfig: { rootDir: '.' } }] },
};

const builtServer = {
  ...typescript,
  globalSetup: '<rootDir>/test/support/global-setup.js',
  globalTeardown: '<rootDir>/test/support/global-teardown.js',
  setupFilesAfterEnv: ['<rootDir>/test/support/after-each-file.ts'],
};

export default {
  testTimeout: 120_000,
  // Jest would leave one core idle, though tests mostly wait. Past four, their servers need too much memory.
  maxWorkers: Math.min(4, availableParallelism()),
  projects: [
    { ...typescript, displayName: 'unit', roots: ['<rootDir>/src'] },
    { ...builtServer, displayName: 'http', testMatch: ['<rootDir>/test/http/*.test.ts'] },
    { ...builtServer, displayName: 'process', testMatch: ['<rootDir>/test/process/*.test.ts'] },
    { ...builtServer, displayName: 'faults', testMatch: ['<rootDir>/test/faults/*.test.ts'] },
    { ...builtServer, displayName: 'browser', testMatch: ['<rootDir>/test/browser/*.test.ts'] },
  ],
};
