import { COMMON } from '../../jest.config.mjs';

export default { ...COMMON, testMatch: ['**/tests/engines/*.test.ts'], testTimeout: 180_000 };
