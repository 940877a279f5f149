import fc from 'fast-check';
import { RunStepper } from '../../../assets/scripts/app/runs/run-stepper';
import { Bot } from '../../../assets/scripts/core/bots/bot';
import { SKILLS } from '../../../assets/scripts/core/bots/skills';
import { Run } from '../../../assets/scripts/core/run';
import { meteorAt, NORMAL, script, stagedRun, stateOf } from '../../support/runs';

function recordRun() {
  const run = new Run({ seed: 7, pace: NORMAL });
  const bot = new Bot(run, { skill: SKILLS.casual, seed: 7 });
  const inputs = [];
  while (!run.isOver) {
    const input = bot.act();
    if (input) run.feed(inputs[inputs.push(input) - 1]);
    run.advance();
  }
  return { inputs, expected: stateOf(run) };
}

const { inputs, expected } = recordRun();

function replay(frameSeconds: number[]) {
  const live = new RunStepper(new Run({ seed: 7, pace: NORMAL }), () => undefined);
  for (const input of inputs) live.run.feed(input);
  for (let frame = 0; !live.run.isOver; frame++) live.frame(frameSeconds[frame % frameSeconds.length]);
  return stateOf(live.run);
}

test.each([30, 60, 90, 120, 144])('the same timed input gives the same run at %i fps', (fps) => {
  expect(expected.bestShot.kills).toBeGreaterThan(2);
  expect(replay([1 / fps])).toEqual(expected);
});

test('and with uneven frames, stalls and a clock that jumps back', () => {
  const frames = fc.array(fc.oneof(fc.double({ min: -1, max: 0.6 }), fc.constant(NaN)));
  fc.assert(
    fc.property(frames, (seconds) => {
      expect(replay([1 / 60, ...seconds])).toEqual(expected);
    }),
    { numRuns: 20 },
  );
});

test.each([30, 60, 90, 144])('a second at %i fps is 120 steps', (fps) => {
  const live = new RunStepper(stagedRun(), () => undefined);
  for (let frame = 0; frame < fps; frame++) live.frame(1 / fps);
  expect(live.run.step).toBe(120);
});

test('a long stall counts as 50 ms', () => {
  const live = new RunStepper(stagedRun(), () => undefined);
  live.frame(5);
  expect(live.run.step).toBe(6);
});

test('meteors are drawn evenly spaced when frames fall between steps', () => {
  const live = new RunStepper(stagedRun([meteorAt('S', 100, 0)], 144), () => undefined);
  const rows = Array.from({ length: 12 }, () => {
    live.frame(1 / 144);
    return live.drawnPlaceOf(live.run.meteors[0]).y;
  });
  for (const [place, y] of rows.slice(1).entries()) expect(y - rows[place]).toBeCloseTo(1, 1);
});

test.each([
  [1, 0],
  [3, 90],
  [6, 140],
])('a shot that kills %i freezes play for %i ms', (kills, ms) => {
  const meteors = Array.from({ length: kills }, (_, place) => meteorAt('S', 360, 900 - 100 * place));
  const live = new RunStepper(script(stagedRun(meteors), [0, 'press'], [2000, 'release']), () => undefined);
  for (let frame = 0; frame < 3000; frame++) live.frame(0.001);
  expect(Math.abs(3000 - 1000 * live.run.seconds - ms)).toBeLessThan(10);
});
