// The tests that play the WeChat and Douyin packages in Node. WECHAT_PACKAGE and DOUYIN_PACKAGE name others.
import { BUILD_FIRST, COMMON, SIDE_BY_SIDE } from '../../jest.config.mjs';

export default {
  ...COMMON,
  ...SIDE_BY_SIDE,
  globalSetup: BUILD_FIRST,
  testMatch: ['**/tests/scene/*.test.ts', '**/tests/missions/missions.test.ts'],
  testTimeout: 300_000,
};
