import { MOST_DRAW_CALLS } from '../support/budgets';
import { chargeVolley } from '../support/command-line';

test('the benchmark plays the busy run, with JIT on and off, and reports every figure', () => {
  const { stdout, stderr } = chargeVolley('bench --seconds 1 --loads 1 --json');
  expect(stderr).toBe('Playing lite with JIT on.\nPlaying lite with JIT off.\n');
  const rows = JSON.parse(stdout);
  expect(rows).toMatchObject([true, false].map((jit) => ({ build: 'lite', jit, splashMs: 0 })));
  expect(Math.max(...rows.map(({ drawCalls }) => drawCalls))).toBeLessThanOrEqual(MOST_DRAW_CALLS);
  const withoutFigure = Object.keys(rows[1]).filter((name) => !rows.every((row) => row[name] > 0));
  expect(withoutFigure).toEqual(['build', 'jit', 'splashMs', 'level']);
  for (const { level } of rows) expect([level.kills >= 30, level.p99Ms > level.medianMs]).toEqual([true, true]);
});
