// The tier times that `sim --compare` weighs, and that a debug build can switch among.
import type { Tier, Tuning } from '../tuning-types';

export type Timing = 'fast' | 'standard' | 'slow';

export const TIMING_NAMES: Timing[] = ['fast', 'standard', 'slow'];

/** In milliseconds. The standard times are the tuning's own. */
export function timingsOf({ tiers }: Tuning): Readonly<Record<Timing, readonly number[]>> {
  return { fast: [200, 700, 1400, 1800], standard: tiers.map(({ holdMs }) => holdMs), slow: [400, 1300, 2600, 3200] };
}

export function retimed(tuning: Tuning, timing: Timing): Tuning {
  const times = timingsOf(tuning)[timing];
  const timed = (rank: 0 | 1 | 2 | 3): Tier => ({ ...tuning.tiers[rank], holdMs: times[rank] ?? 0 });
  return { ...tuning, tiers: [timed(0), timed(1), timed(2), timed(3)] };
}
