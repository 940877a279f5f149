// The numbers that all modes share. Each meteor, boss, weapon and mode has its own in its file, and each target's
// difficulty table is in platform/profiles.ts.
// After a change, `npm run -s sim` shows its effect and `npm test` proves that it is still fair.
// Before it ships, `npm run rules` makes it a new version, so that old links and replays keep the old numbers.
import { BOSS_KINDS } from './bosses/all-bosses';
import { numbersById } from './kinds';
import { METEOR_KINDS } from './meteors/all-meteors';
import type { Tuning } from './tuning-types';
import { retimed, timingsOf } from './turret/timings';
import type { Timing } from './turret/timings';

export const TUNING: Tuning = {
  tiers: [
    { name: 'S', holdMs: 300, power: 1, halfWidthPx: 8 },
    { name: 'M', holdMs: 1000, power: 3, halfWidthPx: 12 },
    { name: 'L', holdMs: 2000, power: 6, halfWidthPx: 20 },
    { name: 'XL', holdMs: 2500, power: 12, halfWidthPx: 36 },
  ],
  cooldownMs: 100,
  piercePower: 6,
  grazeRadii: 1.2,
  flattestSlope: 0.05,
  scoring: 'overcharge',
  pointsPerHealth: 50,
  missesPerRun: 5,
  meteors: numbersById(METEOR_KINDS) as Tuning['meteors'],
  bosses: numbersById(BOSS_KINDS),
  ramp: { speedGainPerSecond: 0.04, intervalLossPerSecond: 0.012, shortestInterval: 0.4 },
  spawn: {
    firstMs: 500,
    convoys: [
      ['S', 'S', 'M'],
      ['S', 'M', 'L'],
    ],
    singlesBeforeConvoy: 2,
    convoyGapPx: 10,
    singleMarginPx: 70,
    convoyMarginPx: 100,
    intervalsAfterSingle: 8 / 7,
    intervalsAfterConvoy: 2,
  },
  guard: { meteors: 100, noticeMs: 250, pressAgainMs: 150, fallShare: 0.9 },
  boss: {
    everyMs: 60_000,
    warningMs: 3000,
    descentMs: 15_000,
    radiusPx: 110,
    marginPx: 200,
    healthGain: 6,
    points: 5000,
    missesPerEscape: 2,
    fightIntervals: 4,
  },
};

export const TIMINGS = timingsOf(TUNING);

export function withTiming(timing: Timing): Tuning {
  return retimed(TUNING, timing);
}
