import { levelSkyOf } from '../campaign/level-mode';
import { STEPS_PER_SECOND, stepsIn } from '../clock';
import { distanceBetween } from '../geometry';
import { isBoss, isFriend, isHostile } from '../kinds';
import type { Meteor } from '../meteor';
import type { Run } from '../run';
import { isKill } from '../shot';
import type { Shot } from '../shot';
import { topTier } from '../tiers';
import { traceShotAt } from '../tracer';
import type { Tier } from '../tuning-types';
import { groundY, turretsOf } from '../turrets';
import { aimsAt, pointOf } from './aims';
import type { Aim } from './aims';
import { forecast } from './forecast';
import { KillCosts } from './kill-costs';
import type { Skill } from './skill';

/** An eye weighs only so many meteors, the most urgent first. Fewer with several turrets, where each pair is a choice. */
const MOST_WEIGHED = { oneTurret: 14, several: 8 };
/** A formation with a meteor above this row may still be coming in. It is left alone until its front passes the other. */
const ARRIVING = { topY: 165, frontY: 640, gapPx: 190, fastest: 1.5 };

// What things are worth. A shot that uses its time as well as any other could is worth 1.
const MISS_COST = 4;
const NEAR_MISS_COST = 1;
const NEAR_MISS_STEPS = stepsIn(1200);
const VOLLEY_WORTH_PER_KILL = 0.08;
/** Toward the level's goal: the volley that meets it, each shot saved, and each point. */
const GOAL_WORTH = { bestHit: 1.5, shots: 0.3, score: 0.0002 };
/** In steps of work, for each point of a boss's health. */
const BOSS_HEALTH_STEPS = 30;
/** A finger does not change its mind for less. */
const LOYALTY = 0.15;

export interface ShotPlan {
  readonly aim: Aim;
  readonly tier: Tier;
}

interface Option extends ShotPlan {
  readonly shot: Shot;
  /** From now until the next press could come. */
  readonly busySteps: number;
}

interface Threat {
  readonly meteor: Meteor;
  readonly landingSteps: number;
  /** Its share of the quickest shot that destroys it. */
  workSteps: number;
}

/** Chooses a level's next shot from what is on screen. It knows no kind by name: it tries shots with the aim preview. */
export class ShotPlanner {
  private readonly costs: KillCosts;

  constructor(
    private readonly run: Run,
    private readonly skill: Skill,
    private readonly tiers: readonly Tier[] = run.tuning.tiers,
  ) {
    this.costs = new KillCosts(run, tiers, (tier) => this.shotSteps(tier));
  }

  /** Those that have been in view for long enough to react to. */
  get noticed(): Meteor[] {
    const seenByStep = this.run.step - stepsIn(this.skill.reactionMs);
    return this.run.meteors.filter(({ entryStep }) => entryStep <= seenByStep);
  }

  /** Null if no shot is worth beginning. A hasty finger weighs only the most urgent meteor. */
  choose(isHasty = false, current: ShotPlan | null = null): ShotPlan | null {
    const { noticed } = this;
    const threats = noticed
      .filter(isHostile)
      .map((meteor) => ({ meteor, landingSteps: this.landingSteps(meteor), workSteps: this.workFor(meteor) }))
      .sort((a, b) => a.landingSteps - b.landingSteps || a.meteor.id - b.meteor.id);
    if (threats.length === 0) return null;
    const options = this.optionsAmong(noticed, this.weighed(noticed, threats, isHasty));
    for (const { shot, tier } of options) {
      for (const { targetId } of shot.strikes.filter(isKill)) {
        const threat = threats.find(({ meteor }) => meteor.id === targetId);
        if (threat && shot.kills > 1) threat.workSteps = Math.min(threat.workSteps, this.shotSteps(tier) / shot.kills);
      }
    }
    let best = { option: null as Option | null, worth: -Infinity };
    for (const option of options) {
      const gain = this.gainOf(option, threats);
      if (!current && (gain <= 0 || option.shot.misses > 0)) continue;
      const isCurrent = option.tier === current?.tier && isSameAim(option.aim, current.aim);
      const extra = gain > 0 ? this.goalWorth(option.shot) + (isCurrent ? LOYALTY : 0) : 0;
      const worth = gain + extra - this.riskAfter(option, threats);
      if (worth > best.worth) best = { option, worth };
    }
    return best.option;
  }

  /** How long the finger means to hold for a tier: a little over, but for the two ends, which need no timing. */
  holdSteps(tier: Tier): number {
    const { tuning } = this.run;
    const isTimed = tier !== tuning.tiers[0] && tier !== topTier(tuning);
    return stepsIn(tier.holdMs + (isTimed ? this.skill.releaseErrorMs : 0));
  }

  private shotSteps(tier: Tier): number {
    return this.holdSteps(tier) + stepsIn(this.skill.pressAgainMs);
  }

  private workFor({ size, health }: Pick<Meteor, 'size' | 'health'>): number {
    return isBoss(size) ? health * BOSS_HEALTH_STEPS : this.costs.stepsFor(size, health);
  }

  private landingSteps({ y, speed = 1 }: Meteor): number {
    const { sky, step, tuning } = this.run;
    const pxPerStep = (speed * sky.fall.speedAt(step)) / STEPS_PER_SECOND;
    return pxPerStep > 0 ? (groundY(tuning) - y) / pxPerStep : Number.MAX_SAFE_INTEGER;
  }

  /** The meteors worth aiming at: the most urgent, a boss, whatever is one of a kind, and each prism. */
  private weighed(noticed: readonly Meteor[], threats: readonly Threat[], isHasty: boolean): Meteor[] {
    const urgent = threats.map(({ meteor }) => meteor);
    if (isHasty) return urgent.slice(0, 1);
    const arriving = this.arriving(noticed);
    const most = turretsOf(this.run.tuning).length > 1 ? MOST_WEIGHED.several : MOST_WEIGHED.oneTurret;
    const isEarlyOfKind = (meteor: Meteor): boolean =>
      urgent.filter(({ size }) => size === meteor.size).indexOf(meteor) < 2;
    return urgent
      .filter((meteor) => !arriving.includes(meteor))
      .filter((meteor, place) => place < most || isEarlyOfKind(meteor))
      .concat(noticed.filter((meteor) => !isHostile(meteor) && !isFriend(meteor) && !arriving.includes(meteor)));
  }

  private arriving(noticed: readonly Meteor[]): Meteor[] {
    const slow = noticed.filter(({ speed = 1 }) => speed > 0 && speed < ARRIVING.fastest);
    const found = slow.filter(({ y, entryY }) => y < ARRIVING.topY && !entryY);
    for (let place = 0, meteor = found[0]; meteor; meteor = found[++place]) {
      for (const other of slow)
        if (!found.includes(other) && distanceBetween(other, meteor) < ARRIVING.gapPx) found.push(other);
    }
    return found.some(({ y }) => y > ARRIVING.frontY) ? [] : found;
  }

  private optionsAmong(noticed: readonly Meteor[], weighed: readonly Meteor[]): Option[] {
    const { trigger, tuning, weapon, step, sky } = this.run;
    const turrets = turretsOf(tuning);
    const heldSteps = trigger.isCharging ? trigger.heldSteps : 0;
    const aims = aimsAt(weighed, turrets);
    const options: Option[] = [];
    for (const tier of this.tiers) {
      if (trigger.isCharging && tier.power < trigger.tier.power) continue;
      const steps = Math.max(0, this.holdSteps(tier) - heldSteps);
      const then = forecast(noticed, step + steps, sky.fall, tuning).filter(({ y }) => y <= groundY(tuning));
      const busySteps = steps + stepsIn(this.skill.pressAgainMs);
      for (const aim of aims) {
        const point = pointOf(aim, then, turrets);
        if (point) options.push({ aim, tier, busySteps, shot: traceShotAt(then, point, tier, tuning, weapon) });
      }
    }
    return options;
  }

  /** The work that a shot does, for each step that it takes. */
  private gainOf({ shot, tier }: Option, threats: readonly Threat[]): number {
    const done = threats.reduce((sum, threat) => sum + threat.workSteps - this.workLeft(threat, shot), 0);
    const made = shot.spawns.reduce((sum, { size }) => sum + this.costs.stepsFor(size), 0);
    return (done - made) / this.shotSteps(tier) + VOLLEY_WORTH_PER_KILL * Math.max(0, shot.kills - 1);
  }

  private goalWorth({ kills, spawns, points }: Shot): number {
    const { run } = this;
    const { kind, count } = levelSkyOf(run)?.level.goal ?? { count: 0 };
    if (kind === 'bestHit') return kills >= count && (run.bestShot?.kills ?? 0) < count ? GOAL_WORTH.bestHit : 0;
    return kind === 'shots'
      ? GOAL_WORTH.shots * (kills - spawns.length)
      : kind === 'score'
        ? GOAL_WORTH.score * points
        : 0;
  }

  private workLeft({ meteor, workSteps }: Threat, { strikes }: Shot): number {
    let { health } = meteor;
    for (const strike of strikes) if (strike.targetId === meteor.id) health = strike.health;
    if (health === 0 || health === meteor.health) return health && workSteps;
    // A hurt meteor can still fall to the same volley as before.
    const alone = this.workFor({ size: meteor.size, health });
    return health < meteor.health ? Math.min(alone, workSteps) : alone;
  }

  /** Takes what a shot leaves in the order of its landing, and counts what could not be stopped in time, or only just. */
  private riskAfter({ shot, busySteps }: Option, threats: readonly Threat[]): number {
    let [risk, freeSteps] = [MISS_COST * shot.misses, busySteps];
    for (const threat of threats) {
      const workSteps = this.workLeft(threat, shot);
      if (workSteps === 0 || threat.meteor.speed === 0) continue;
      const spareSteps = threat.landingSteps - freeSteps - workSteps;
      if (spareSteps < 0) risk += MISS_COST;
      else risk += NEAR_MISS_COST * Math.max(0, 1 - spareSteps / NEAR_MISS_STEPS);
      if (spareSteps >= 0) freeSteps += workSteps;
    }
    return risk;
  }
}

function isSameAim(a: Aim, b: Aim): boolean {
  return a.way === b.way && a.firstId === b.firstId && a.secondId === b.secondId;
}
