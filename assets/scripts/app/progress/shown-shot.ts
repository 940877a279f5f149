import { pointOf } from '../../core/bots/aims';
import type { ComingMeteors } from '../../core/bots/coming-meteors';
import { fieldAt, forecast } from '../../core/bots/forecast';
import type { Option } from '../../core/bots/shot-planner';
import { stepsIn } from '../../core/clock';
import { clamp, FIELD_WIDTH_PX } from '../../core/field';
import type { Point } from '../../core/field';
import { isHostile } from '../../core/kinds';
import type { Meteor } from '../../core/meteors/meteor';
import type { Run } from '../../core/run';
import type { Shot } from '../../core/shot/shot';
import { traceShotAt } from '../../core/shot/tracer';
import { tierAfter, topTier } from '../../core/turret/tiers';
import { turretsOf } from '../../core/turret/turrets';
import { REACTION_STEPS } from './level-hint';
import type { ShotCue } from './level-hint';

/** The release is timed this far into a tier, so that a quick player still fires it. */
export const INTO_TIER_MS = 100;
/** A spot is shown at least this long before the words say to let go. */
export const SEEN_STEPS = REACTION_STEPS + stepsIn(50);
/** Where a spot may be: under the HUD's buttons, off the edges, and above where a thumb steers instead of pointing. */
const REACH = { topY: 190, bottomY: 1070, sidePx: 24 };

/**
 * A shot as the hint shows it. Its spot is where the meteors will be when it fires, so the finger need not move. The
 * spot only slides on if the player is late.
 */
export class ShownShot {
  readonly shownStep: number;
  private readonly aimedAt: readonly Meteor[];
  private spot: { readonly step: number; readonly point: Point | null } = { step: -1, point: null };

  constructor(
    readonly option: Option,
    meteors: readonly Meteor[],
    private readonly expectedPressStep: number,
    private readonly run: Run,
    private readonly coming: ComingMeteors,
  ) {
    this.shownStep = run.step;
    this.aimedAt = meteors.filter(({ id }) => id === option.aim.firstId || id === option.aim.secondId);
  }

  get fireStep(): number {
    const { run, pressStep } = this;
    const lastStep = pressStep + stepsIn(topTier(run.tuning).holdMs);
    return Math.max(run.step, Math.min(lastStep, this.releaseCueStep + REACTION_STEPS));
  }

  /** Null if no finger could aim so. */
  get point(): Point | null {
    const { fireStep: step, spot } = this;
    if (step !== spot.step) this.spot = { step, point: this.pointAt(step) ?? spot.point };
    return this.spot.point;
  }

  get cue(): ShotCue | null {
    const { run, point } = this;
    const advice = run.trigger.isCharging && run.step >= this.releaseCueStep ? 'release' : 'hold';
    return point && { point, tier: this.option.tier.name, advice, waitShare: 0 };
  }

  /** What it would do if it were fired so many steps late, and how much health it would take from enemies. */
  trial(lateSteps = 0): { shot: Shot; harm: number } | null {
    const { run, point, fireStep } = this;
    if (!point) return null;
    const field = fieldAt(run.meteors.concat(this.coming.by(fireStep + lateSteps)), fireStep + lateSteps, run);
    const shot = traceShotAt(field, point, tierAfter(fireStep - this.pressStep, run.tuning), run.tuning, run.weapon);
    return { shot, harm: harmOf(shot, field) };
  }

  private get pressStep(): number {
    const { step, trigger } = this.run;
    return trigger.isCharging ? step - trigger.heldSteps : Math.max(step, this.expectedPressStep);
  }

  /** Never, for the top tier, which fires by itself. */
  private get releaseCueStep(): number {
    const { tier } = this.option;
    const { tuning } = this.run;
    if (tier === topTier(tuning)) return Infinity;
    const holdSteps = stepsIn(tier.holdMs + (tier === tuning.tiers[0] ? 0 : INTO_TIER_MS));
    return Math.max(this.pressStep + holdSteps - REACTION_STEPS, this.shownStep + SEEN_STEPS);
  }

  private pointAt(step: number): Point | null {
    const { sky, tuning } = this.run;
    const turrets = turretsOf(tuning);
    const point = pointOf(this.option.aim, forecast(this.aimedAt, step, sky.fall, tuning), turrets);
    if (!point) return null;
    // Along the first turret's beam, which leaves a lone turret's aim as it is.
    const [turret] = turrets;
    const slope = (point.x - turret.x) / Math.max(1, turret.y - point.y);
    const wantedX = turret.x + slope * (turret.y - clamp(point.y, REACH.topY, REACH.bottomY));
    const x = clamp(wantedX, REACH.sidePx, FIELD_WIDTH_PX - REACH.sidePx);
    return {
      x,
      y: x === wantedX || slope === 0 ? clamp(point.y, REACH.topY, REACH.bottomY) : turret.y - (x - turret.x) / slope,
    };
  }
}

/** A shot that hits a friend does none. */
export function harmOf({ strikes, misses }: Shot, meteors: readonly Meteor[]): number {
  if (misses > 0) return 0;
  const healths = new Map(strikes.map(({ targetId, health }) => [targetId, health]));
  return meteors.reduce((sum, meteor) => {
    const left = healths.get(meteor.id);
    return left !== undefined && isHostile(meteor) ? sum + meteor.health - left : sum;
  }, 0);
}
