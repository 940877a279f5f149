import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths';

const entriesOf = (folder) => readdirSync(join(ROOT, folder)).filter((name) => !name.endsWith('.meta'));

test('a feature has one name in app, in view and in the tests, and only what joins them lies loose', () => {
  const features = entriesOf('assets/scripts/app');
  const others = (folder) => entriesOf(folder).filter((name) => !features.includes(name));
  expect(features.filter((name) => name.endsWith('.ts'))).toEqual(['game.ts']);
  expect([others('assets/scripts/view'), others('tests/app')]).toEqual([['Boot.ts', 'bundles', 'common'], []]);
});
