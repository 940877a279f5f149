const TS_JEST = ['ts-jest', { tsconfig: '<rootDir>/tests/tsconfig.json' }];

// The commands that tests run then skip what the lite runtime lacks, as the tests' own build does.
process.env.LITE_SKIPS_GAPS = '1';

export const COMMON = {
  rootDir: import.meta.dirname,
  roots: ['<rootDir>/tests', '<rootDir>/assets/scripts', '<rootDir>/tools'],
  setupFilesAfterEnv: ['<rootDir>/tests/support/setup.ts'],
  transform: { '\\.[tj]s$': TS_JEST },
  testEnvironment: '<rootDir>/tests/support/environment.mjs',
  // These are published only as ES modules.
  transformIgnorePatterns: ['/node_modules/(?!potpack/|pixelmatch/|@exodus/)'],
};

export const BUILD_FIRST = '<rootDir>/tests/support/build-packages.mjs';

export default {
  maxWorkers: '100%',
  testTimeout: 120_000,
  projects: [
    {
      ...COMMON,
      displayName: 'source',
      testMatch: [
        '**/tests/{core,app,platform,conformance}/**/!(*.long).test.ts',
        '**/tests/missions/*/!(*.long).test.ts',
      ],
    },
    {
      // Only these need the packages, so only these have them built first.
      ...COMMON,
      displayName: 'packages',
      globalSetup: BUILD_FIRST,
      testMatch: ['**/tests/{scene,tools,missions}/!(*.long).test.ts'],
    },
  ],
};
