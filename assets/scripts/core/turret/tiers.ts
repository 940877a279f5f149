import { stepsIn } from '../clock';
import type { Tier, Tuning } from '../tuning-types';

/** The tier that a release would fire. A short tap still gives the first. */
export function tierAfter(heldSteps: number, tuning: Tuning): Tier {
  let reached = tuning.tiers[0];
  for (const tier of tuning.tiers) if (heldSteps >= stepsIn(tier.holdMs)) reached = tier;
  return reached;
}

export function topTier(tuning: Tuning): Tier {
  return tierAfter(Infinity, tuning);
}

/** The quickest tier with at least this power, or the top one if none has. */
export function tierWithPower(power: number, tuning: Tuning): Tier {
  return tuning.tiers.find((tier) => tier.power >= power) ?? topTier(tuning);
}

/** How long the longest charge takes. A tier that takes for ever is one that these rules do not use. */
export function fullChargeSteps({ tiers }: Tuning): number {
  return stepsIn(tiers[tiers[3].holdMs < Infinity ? 3 : 2].holdMs);
}
