import { requirePinnedRules } from '../../tools/rules/pins';
import { ROOT } from '../support/paths';

// One test, so that one edit gives one message. It is thrown, so that its advice is printed as it was written.
test('every version of the rules, every level and every side mission plays as it was pinned', () => {
  requirePinnedRules(ROOT);
});
