import { chargeVolley } from '../support/command-line';

test('the benchmark plays the busy run, with JIT on and off, and reports every figure', () => {
  const { stdout, stderr } = chargeVolley('bench --seconds 1 --loads 1 --json');
  expect(stderr).toBe('Playing lite with JIT on.\nPlaying lite with JIT off.\n');
  const rows = JSON.parse(stdout);
  expect(rows).toMatchObject([true, false].map((jit) => ({ build: 'lite', jit, drawCalls: 1, splashMs: 0 })));
  for (const { build: _build, jit: _jit, splashMs: _splash, ...figures } of rows)
    expect(Object.entries(figures).filter(([, figure]) => !(figure > 0))).toEqual([]);
});
