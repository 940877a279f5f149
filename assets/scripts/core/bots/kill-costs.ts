import { stepsIn } from '../clock';
import type { Run } from '../run';
import { traceShotAt } from '../shot/tracer';
import { newMeteor } from '../sky/motion';
import type { Tier } from '../tuning-types';
import { baseOf } from '../turret/turrets';

/** What a meteor counts for if none of the tiers can destroy it. */
const HOPELESS_STEPS = stepsIn(5000);
const TRIAL_ROW_Y = 400;

/** How long it takes to destroy a lone meteor and all that it leaves. It learns each kind by trying the preview on it. */
export class KillCosts {
  private readonly known = new Map<string, number>();

  /** `shotSteps` is how long one shot of a tier takes, from press to press. */
  constructor(
    private readonly run: Run,
    private readonly tiers: readonly Tier[],
    private readonly shotSteps: (tier: Tier) => number,
  ) {}

  stepsFor(size: string, health?: number): number {
    const key = `${size} ${health}`;
    const steps = this.known.get(key) ?? this.tryTiers(size, health);
    this.known.set(key, steps);
    return steps;
  }

  private tryTiers(size: string, health?: number): number {
    const { tuning, weapon } = this.run;
    const entry = { id: 1, entryStep: 0, entryFallPx: 0, convoy: null };
    const meteor = newMeteor({ size, x: baseOf(tuning).x, y: TRIAL_ROW_Y }, entry, tuning);
    meteor.health = health ?? meteor.health;
    return this.tiers.reduce((least, tier) => {
      const { strikes, spawns } = traceShotAt([meteor], meteor, tier, tuning, weapon);
      const left = strikes[strikes.length - 1]?.health ?? meteor.health;
      if (left >= meteor.health || spawns.some((spawn) => spawn.size === size)) return least;
      const restSteps = spawns.reduce(
        (sum, spawn) => sum + this.stepsFor(spawn.size),
        left > 0 ? this.stepsFor(size, left) : 0,
      );
      return Math.min(least, this.shotSteps(tier) + restSteps);
    }, HOPELESS_STEPS);
  }
}
