import fc from 'fast-check';
import { EDITABLE_DATA } from './editable-data';
import { USES_TEST_DATA, useTestData } from './use-test-data';

if (USES_TEST_DATA) useTestData(EDITABLE_DATA);

fc.configureGlobal({ seed: 20261225, numRuns: 100 });

afterEach(() => jest.restoreAllMocks());
