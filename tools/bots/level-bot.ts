import { pointOf } from '../../assets/scripts/core/bots/aims';
import type { BotSettings } from '../../assets/scripts/core/bots/first-bot';
import { ShotPlanner } from '../../assets/scripts/core/bots/shot-planner';
import type { ShotPlan } from '../../assets/scripts/core/bots/shot-planner';
import type { Skill } from '../../assets/scripts/core/bots/skill';
import { stepsIn } from '../../assets/scripts/core/clock';
import type { Point } from '../../assets/scripts/core/field';
import { distanceBetween } from '../../assets/scripts/core/geometry';
import type { InputKind, RunInput } from '../../assets/scripts/core/input';
import { Random } from '../../assets/scripts/core/random';
import type { Run } from '../../assets/scripts/core/run';
import { traceShotAt } from '../../assets/scripts/core/shot/tracer';
import { topTier } from '../../assets/scripts/core/turret/tiers';
import { baseOf, turretsOf } from '../../assets/scripts/core/turret/turrets';

/** With nothing worth a shot, it looks again this often. */
const IDLE_LOOK_STEPS = stepsIn(150);
/** While it charges, it thinks again when something new has come, but no more often than this. */
const RETHINK_STEPS = stepsIn(400);

/** Plays a defence or a boss with a finger that has human limits. */
export class LevelBot {
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly planner: ShotPlanner;
  private finger: Point;
  private plan: ShotPlan | null = null;
  private isHasty = false;
  private pressStep = 0;
  private arrivalStep = 0;
  private lateSteps = 0;
  private thought = { step: 0, newestId: 0 };

  constructor(
    private readonly run: Run,
    { skill, seed, onlyTier }: BotSettings,
  ) {
    const base = baseOf(run.tuning);
    this.finger = { x: Math.round(base.x), y: Math.round(base.y / 2) };
    this.skill = skill;
    this.random = new Random(seed);
    this.planner = new ShotPlanner(
      run,
      skill,
      run.tuning.tiers.filter(({ name }) => name === (onlyTier ?? name)),
    );
  }

  /** Its input for the step that the run plays next. */
  act(): RunInput | null {
    const { run, planner } = this;
    if (!this.plan) return run.step < this.pressStep ? null : this.press();
    const canRethink = run.step >= this.thought.step + RETHINK_STEPS;
    if (canRethink && this.newestId !== this.thought.newestId) this.think();
    const { tier, aim } = this.plan;
    const heldSteps = run.step - this.pressStep;
    const isTimed = tier !== run.tuning.tiers[0] && tier !== topTier(run.tuning);
    const isReady =
      heldSteps >= planner.holdSteps(tier) + (isTimed ? this.lateSteps : 0) && run.step >= this.arrivalStep;
    if (!isReady && heldSteps < stepsIn(topTier(run.tuning).holdMs)) return null;
    const point = pointOf(aim, run.meteors, turretsOf(run.tuning)) ?? this.finger;
    const isWarned = traceShotAt(planner.noticed, point, run.trigger.tier, run.tuning, run.weapon).misses > 0;
    if (!isWarned || !canRethink || run.trigger.tier === topTier(run.tuning)) return this.release(point);
    // The preview shows that a friend would be hit.
    this.think();
    return null;
  }

  /** A level's ids count down. */
  private get newestId(): number {
    return this.planner.noticed.pop()?.id ?? 0;
  }

  private press(): RunInput | null {
    this.think();
    this.pressStep = this.run.step + (this.plan ? 0 : IDLE_LOOK_STEPS);
    if (!this.plan) return null;
    this.lateSteps = stepsIn(this.random.spread(this.skill.releaseErrorMs));
    return this.input('press');
  }

  private think(): void {
    const { run, plan: before, skill } = this;
    const plan = (this.plan = this.planner.choose(this.isHasty, before) ?? before);
    this.thought = { step: run.step, newestId: this.newestId };
    // A hasty look that finds no shot is followed by a proper one.
    if (!plan) this.isHasty = false;
    if (!plan || plan.aim.firstId === before?.aim.firstId) return;
    const point = pointOf(plan.aim, run.meteors, turretsOf(run.tuning)) ?? this.finger;
    this.arrivalStep = run.step + stepsIn(skill.moveMs + skill.moveMsPerPx * distanceBetween(point, this.finger));
  }

  private release({ x, y }: Point): RunInput {
    const { random, skill } = this;
    const { step, tuning } = this.run;
    this.finger = {
      x: Math.round(x + random.spread(skill.aimErrorPx)),
      y: Math.round(y + random.spread(skill.aimErrorPx)),
    };
    this.plan = null;
    this.isHasty = random.fraction() >= skill.convoysRead;
    this.pressStep = step + stepsIn(Math.max(skill.pressAgainMs, tuning.cooldownMs));
    return this.input('release');
  }

  private input(kind: InputKind): RunInput {
    return { step: this.run.step, kind, ...this.finger };
  }
}
