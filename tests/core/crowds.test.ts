import { crowd } from '../../tools/bench/crowd';
import { L, stagedRun } from '../support/runs';

function crowdedRun(times: number) {
  const run = stagedRun();
  const moveFinger = crowd(run, times);
  const step = () => (moveFinger(), run.advance());
  return { run, step };
}

test.each([1, 10])(
  "the benchmark's crowd fills up again and again, and each shot takes 40 of 56, times %i",
  (times) => {
    const { run, step } = crowdedRun(times);
    const shots = [];
    while (run.shots < 3) {
      const meteors = run.meteors.length;
      for (const event of step())
        if (event.kind === 'shot') shots.push({ meteors, kills: event.shot.kills, left: run.meteors.length });
    }
    expect(shots).toEqual(Array(3).fill({ meteors: 56 * times, kills: 40 * times, left: 16 * times }));
    expect(run.missesMade).toBe(0);
  },
);

/** Counts the looks at any meteor, which unlike a time is the same on every machine. */
function looksIn(times: number, work: 'preview' | 'step' | 'shot'): number {
  const { run, step } = crowdedRun(times);
  while (run.trigger.tier.name !== L.name) step();
  if (work === 'step') run.trigger.drop();
  let looks = 0;
  const counting = { get: (meteor, name) => (looks++, meteor[name]) };
  run.meteors.forEach((meteor, place) => (run.meteors[place] = new Proxy(meteor, counting)));
  if (work === 'preview') run.previewShot();
  else step();
  expect(run.shots).toBe(work === 'shot' ? 1 : 0);
  return looks;
}

test.each(['preview', 'step', 'shot'] as const)('the work of a %s grows only as the number of meteors', (work) => {
  expect(looksIn(10, work) / looksIn(1, work)).toBeLessThan(14);
});
