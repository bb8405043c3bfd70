const typescript = {
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true, tsconfig: { rootDir: '.' } }] },
};

export default {
  testTimeout: 120_000,
  projects: [{ ...typescript, displayName: 'unit', roots: ['<rootDir>/src'] }],
};
