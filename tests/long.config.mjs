// The tests that sweep many cases, or run the command line many times.
import { BUILD_FIRST, COMMON } from '../jest.config.mjs';

export default {
  rootDir: COMMON.rootDir,
  maxWorkers: '100%',
  testTimeout: 120_000,
  projects: [
    {
      ...COMMON,
      displayName: 'long',
      globalSetup: BUILD_FIRST,
      testMatch: ['**/tests/{balance,damage}/*.test.ts', '**/tests/**/*.long.test.ts'],
    },
    {
      // The source's tests again, on the scripts as a Creator release build compiles them.
      ...COMMON,
      displayName: 'creator',
      testMatch: [
        '**/tests/{core,app,platform,creator}/**/!(*.long).test.ts',
        '**/tests/missions/*/!(sim|*.long).test.ts',
      ],
      transform: {
        '/assets/scripts/.*\\.ts$': '<rootDir>/tests/support/creator-transform.mjs',
        ...COMMON.transform,
      },
    },
  ],
};
