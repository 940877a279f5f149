import { chargeVolley } from '../../support/command-line';

test('sim tells a won flight from a lost one, and says which flags it has no use for', () => {
  const { stdout, stderr } = chargeVolley('sim --mode escape --bot all --seeds 3 --weapon rapid');
  expect(stdout).toMatch(/novice +0\/3.*limit +3\/3 +161 +100/s);
  expect(stderr).toBe('escape plays the same whatever is given for --weapon.\n');
});
