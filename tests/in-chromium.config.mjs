// The three suites that need Chromium, side by side. Alone, each leaves a core idle much of the time.
import { BUILD_FIRST, COMMON, SIDE_BY_SIDE } from '../jest.config.mjs';

export default {
  ...SIDE_BY_SIDE,
  rootDir: COMMON.rootDir,
  testTimeout: 300_000,
  maxWorkers: 2,
  projects: [
    {
      ...COMMON,
      displayName: 'chromium',
      globalSetup: BUILD_FIRST,
      globals: { IS_FULL: false },
      testMatch: ['**/tests/{browser,soak,engines}/*.test.ts'],
    },
  ],
};
