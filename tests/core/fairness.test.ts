import fc from 'fast-check';
import { playBotRun } from '../../assets/scripts/core/bots/bot-run';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import { Run } from '../../assets/scripts/core/run';
import { speedCap } from '../../assets/scripts/core/sky/guard';
import { TuningError } from '../../assets/scripts/core/sky/tuning-check';
import { TUNING } from '../../assets/scripts/core/tuning';
import { NORMAL } from '../support/runs';

const SEEDS = Array.from({ length: 40 }, (_, place) => place + 1);

const withTimes = (...times) => ({
  ...TUNING,
  tiers: TUNING.tiers.map((tier, rank) => ({ ...tier, holdMs: times[rank] })),
});

const uncleanSeeds = (pace, tuning = TUNING, seeds = SEEDS) =>
  seeds.filter((seed) => playBotRun({ seed, pace, tuning, skill: SKILLS.limit }).cleanMeteors < 100);

test('the limit bot clears 100 meteors on every seed with the guard, and on none without it', () => {
  expect(uncleanSeeds(NORMAL)).toEqual([]);
  expect(uncleanSeeds(NORMAL, { ...TUNING, guard: { ...TUNING.guard, meteors: 0 } })).toEqual(SEEDS);
});

test('the speed cap follows from the tier times', () => {
  expect(speedCap(TUNING)).toBe(442);
  expect(speedCap(withTimes(200, 700, 1400, 1800))).toBe(590);
  expect(speedCap(withTimes(400, 1300, 2600, 3200))).toBe(354);
});

test('any tuning is either refused, or fair and never stalls', () => {
  const gap = (min, max) => fc.integer({ min: min / 25, max: max / 25 }).map((units) => 25 * units);
  const gaps = fc.tuple(gap(200, 500), gap(300, 1000), gap(400, 1500), gap(200, 800));
  const pace = fc.record({
    speedPxPerSecond: fc.integer({ min: 40, max: 500 }),
    intervalSeconds: gap(200, 3000).map((ms) => ms / 1000),
  });
  const property = fc.property(gaps, pace, fc.nat(), ([s, m, l, xl], pace, seed) => {
    const tuning = withTimes(s, s + m, s + m + l, s + m + l + xl);
    const play = () => uncleanSeeds(pace, tuning, [seed]);
    if (pace.speedPxPerSecond > speedCap(tuning)) expect(play).toThrow(TuningError);
    else expect(play()).toEqual([]);
  });
  fc.assert(property, { numRuns: 60 });
});

const withMeteor = (size, changes) => ({
  ...TUNING,
  meteors: { ...TUNING.meteors, [size]: { ...TUNING.meteors[size], ...changes } },
});

test.each([
  ['it starts at 500 px/s, and these tier times allow 442', TUNING, { speedPxPerSecond: 500 }],
  ['meteors need a speed and an interval', TUNING, { intervalSeconds: 0 }],
  ['pace.speedPxPerSecond is NaN', TUNING, { speedPxPerSecond: NaN }],
  ['tuning.cooldownMs is -1', { ...TUNING, cooldownMs: -1 }, {}],
  ['tier L must take longer', withTimes(300, 1000, 900, 2500), {}],
  ['no tier destroys L in one shot', withMeteor('L', { health: 13 }), {}],
  ['the convoys need more L meteors than a bag holds', withMeteor('L', { perBag: 0 }), {}],
  ['the leader of S-S-M would land', { ...TUNING, spawn: { ...TUNING.spawn, convoyGapPx: 500 } }, {}],
])('a tuning is refused when %s', (message, tuning, pace) => {
  expect(() => new Run({ seed: 1, pace: { ...NORMAL, ...pace }, tuning })).toThrow(message);
});
