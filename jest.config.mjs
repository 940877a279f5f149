const TS_JEST = ['ts-jest', { tsconfig: '<rootDir>/tests/tsconfig.json' }];

export const COMMON = {
  rootDir: import.meta.dirname,
  roots: ['<rootDir>/tests', '<rootDir>/assets', '<rootDir>/tools'],
  setupFilesAfterEnv: ['<rootDir>/tests/support/setup.ts'],
  transform: { '\\.[tj]s$': TS_JEST },
  // In Jest's sandbox each use of a global is slow, and the bots would take ten times as long.
  sandboxInjectedGlobals: ['Math', 'Array', 'Object', 'Symbol', 'Number', 'String', 'Map', 'Set', 'JSON'],
  // These two are published only as ES modules.
  transformIgnorePatterns: ['/node_modules/(?!potpack/|pixelmatch/)'],
};

export const BUILD_FIRST = '<rootDir>/tests/support/build-packages.mjs';

export default {
  globalSetup: BUILD_FIRST,
  maxWorkers: '100%',
  testTimeout: 60_000,
  projects: [
    {
      ...COMMON,
      displayName: 'source',
      testMatch: [
        '**/tests/{core,app,platform,scene,tools,balance,damage,missions}/*.test.ts',
        '**/tests/missions/*/*.test.ts',
      ],
    },
    {
      // The same tests, on the scripts as a Creator release build compiles them.
      ...COMMON,
      displayName: 'creator',
      testMatch: ['**/tests/{core,app,platform,creator}/*.test.ts', '**/tests/missions/*/!(sim).test.ts'],
      transform: {
        '/assets/scripts/.*\\.ts$': '<rootDir>/tests/support/creator-transform.mjs',
        ...COMMON.transform,
      },
    },
  ],
};
