import { STEPS_PER_SECOND, stepsIn } from '../../core/clock';
import type { Point } from '../../core/field';
import type { InputKind } from '../../core/input';
import type { Meteor } from '../../core/meteors/meteor';
import type { Run } from '../../core/run';
import type { Tier } from '../../core/tuning-types';
import { tierWithPower, topTier } from '../../core/turret/tiers';

/** It fires when its target is this far down, which is clear of the title's name and buttons. */
const FIRING_ROW_Y = 680;
const REST_STEPS = stepsIn(250);
/** The share of the way to the target that the aim moves in a step. */
const SWING_SHARE = 0.1;

/** Plays for show: a full charge through each convoy, and just enough for each single. */
export class DemoBot {
  private plan: { readonly target: Meteor; readonly tier: Tier } | null = null;
  private finger: Point;
  private readyStep = 0;

  constructor(private readonly run: Run) {
    this.finger = run.trigger.aim;
  }

  /** Call before each step. */
  act(): void {
    const { run, plan, finger } = this;
    if (!plan) return this.pressIfDue();
    const { target, tier } = plan;
    this.finger = {
      x: finger.x + SWING_SHARE * (target.x - finger.x),
      y: finger.y + SWING_SHARE * (target.y - finger.y),
    };
    if (!run.trigger.isCharging || run.trigger.heldSteps + 1 < stepsIn(tier.holdMs)) return this.feed('aim');
    this.feed('release');
    this.plan = null;
    this.readyStep = run.step + REST_STEPS;
  }

  private pressIfDue(): void {
    const { meteors, step, tuning, sky } = this.run;
    const target = meteors[0];
    if (!target || step < this.readyStep) return;
    const tier = target.convoy ? topTier(tuning) : tierWithPower(target.health, tuning);
    if (target.y + (sky.fall.speedAt(step) * stepsIn(tier.holdMs)) / STEPS_PER_SECOND < FIRING_ROW_Y) return;
    this.plan = { target, tier };
    this.feed('press');
  }

  private feed(kind: InputKind): void {
    const { run, finger } = this;
    run.feed({ step: run.step, kind, x: Math.round(finger.x), y: Math.round(finger.y) });
  }
}
