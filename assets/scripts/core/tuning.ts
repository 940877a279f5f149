// Every number of the rules, but for each target's difficulty table (platform/profiles.ts) and the later weapons (weapons/).
// After a change, `npm run -s sim` shows its effect and `npm test` proves that it is still fair.
// Before it ships, `npm run rules` makes it a new version, so that old links and replays keep the old numbers.

export type TierName = 'S' | 'M' | 'L' | 'XL';
export type MeteorSize = 'S' | 'M' | 'L';
export type Difficulty = 'easy' | 'normal' | 'hard';
export type Mode = 'endless' | 'boss';
/** `overcharge`: health × points × max(1, power − health + 1). `efficiency`: 2 × points × health ÷ power. */
export type Scoring = 'overcharge' | 'efficiency';

export const MODES: readonly Mode[] = ['endless', 'boss'];
export const SCORINGS: readonly Scoring[] = ['overcharge', 'efficiency'];
export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'normal', 'hard'];
export const TIER_NAMES: readonly TierName[] = ['S', 'M', 'L', 'XL'];
export const METEOR_SIZES: readonly MeteorSize[] = ['S', 'M', 'L'];

export interface Tier {
  readonly name: TierName;
  readonly holdMs: number;
  readonly power: number;
  readonly halfWidthPx: number;
}

export interface MeteorKind {
  readonly health: number;
  readonly radiusPx: number;
  /** How many of them one bag holds, those in its convoys included. */
  readonly perBag: number;
}

export interface BossStrength {
  /** Layers that only a piercing shot strips, one each. */
  readonly shields: number;
  /** Of the first boss. */
  readonly health: number;
}

/** How a difficulty starts; the ramps take it from there. */
export interface Pace {
  readonly speedPxPerSecond: number;
  readonly intervalSeconds: number;
  /** In boss mode only. */
  readonly boss?: BossStrength;
}

export interface Tuning {
  /** The laser's, weakest first. The last one fires by itself. */
  readonly tiers: readonly [Tier, Tier, Tier, Tier];
  /** After each shot. Without it, chipping with S beats charging M and L. */
  readonly cooldownMs: number;
  /** From this power on, a beam goes through everything on its line. */
  readonly piercePower: number;
  /** A beam hits within this many radii of a meteor's centre, plus its half-width, so that a graze counts. */
  readonly grazeRadii: number;
  /** The flattest aim, as rise over run. */
  readonly flattestSlope: number;
  readonly scoring: Scoring;
  readonly pointsPerHealth: number;
  readonly missesPerRun: number;
  readonly meteors: Readonly<Record<MeteorSize, MeteorKind>>;
  readonly ramp: {
    /** Speed is multiplied by 1 + this × seconds. */
    readonly speedGainPerSecond: number;
    /** The interval is multiplied by 1 − this × seconds, down to `shortestInterval`. */
    readonly intervalLossPerSecond: number;
    readonly shortestInterval: number;
  };
  readonly spawn: {
    readonly firstMs: number;
    /** A bag is dealt in rounds, one for each convoy here. Leader first. */
    readonly convoys: readonly (readonly MeteorSize[])[];
    readonly singlesBeforeConvoy: number;
    /** Between the edges of a convoy's meteors, measured vertically. */
    readonly convoyGapPx: number;
    /** How far from the field's sides each kind of wave may enter. */
    readonly singleMarginPx: number;
    readonly convoyMarginPx: number;
    /** The waits average out to one interval a meteor. */
    readonly intervalsAfterSingle: number;
    readonly intervalsAfterConvoy: number;
  };
  /** The shooter for whom the start of every run is fair. */
  readonly guard: {
    readonly meteors: number;
    readonly noticeMs: number;
    readonly pressAgainMs: number;
    /** They finish each meteor within this share of its fall. */
    readonly fallShare: number;
  };
  readonly boss: {
    readonly everyMs: number;
    readonly warningMs: number;
    readonly descentMs: number;
    readonly radiusPx: number;
    /** How far from the field's sides it may enter. */
    readonly marginPx: number;
    /** Each boss has this much more health than the last. */
    readonly healthGain: number;
    readonly points: number;
    readonly missesPerEscape: number;
    /** Spawn intervals are this many times as long from its warning to the end of its descent. */
    readonly fightIntervals: number;
  };
}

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
  meteors: {
    S: { health: 1, radiusPx: 30, perBag: 13 },
    M: { health: 3, radiusPx: 42, perBag: 5 },
    L: { health: 6, radiusPx: 56, perBag: 2 },
  },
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

export type Timing = 'fast' | 'standard' | 'slow';

/** The tier times that `sim --compare` weighs, and that a debug build can switch among. */
export const TIMINGS: Readonly<Record<Timing, readonly number[]>> = {
  fast: [200, 700, 1400, 1800],
  standard: TUNING.tiers.map(({ holdMs }) => holdMs),
  slow: [400, 1300, 2600, 3200],
};

export const TIMING_NAMES = Object.keys(TIMINGS) as Timing[];

export function withTiming(timing: Timing): Tuning {
  const timed = (rank: 0 | 1 | 2 | 3): Tier => ({ ...TUNING.tiers[rank], holdMs: TIMINGS[timing][rank] ?? 0 });
  return { ...TUNING, tiers: [timed(0), timed(1), timed(2), timed(3)] };
}

/** Pauses around the rules. None of them can change a result. */
export const FEEL = {
  /** Stepping stops this long for each kill past the first in one shot. */
  freezeMsPerKill: 45,
  longestFreezeMs: 140,
  bossFreezeMs: 400,
  /** The result screen ignores its buttons this long, so that a last desperate tap cannot skip it. */
  againLockMs: 600,
} as const;
