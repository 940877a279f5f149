import { BUILD_FIRST, COMMON } from '../../jest.config.mjs';

const project = (displayName, isFull) => ({
  ...COMMON,
  displayName,
  globals: { IS_FULL: isFull },
  testMatch: ['**/tests/soak/*.test.ts'],
});

export default {
  rootDir: COMMON.rootDir,
  globalSetup: BUILD_FIRST,
  testTimeout: 3_600_000,
  maxWorkers: 2,
  projects: [project('short', false), project('full', true)],
};
