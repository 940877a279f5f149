// The three suites that need Chromium, side by side and on one build. Alone, each leaves a core idle much of the time.
import { BUILD_FIRST, COMMON } from '../jest.config.mjs';

export default {
  ...COMMON,
  globalSetup: BUILD_FIRST,
  globals: { IS_FULL: false },
  testMatch: ['**/tests/{browser,soak,engines}/*.test.ts'],
  testTimeout: 300_000,
  maxWorkers: 2,
};
