import { levelSkyOf } from '../campaign/level-mode';
import { STEPS_PER_SECOND, stepsIn } from '../clock';
import { distanceBetween } from '../geometry';
import { isBoss, isFriend, isHostile } from '../kinds';
import type { Meteor } from '../meteors/meteor';
import type { Run } from '../run';
import { isKill } from '../shot/shot';
import type { Shot } from '../shot/shot';
import { traceShotAt } from '../shot/tracer';
import type { Tier } from '../tuning-types';
import { tierAfter, topTier } from '../turret/tiers';
import { groundY, turretsOf } from '../turret/turrets';
import { aimsAt, pointOf } from './aims';
import type { Aim } from './aims';
import { fieldAt } from './forecast';
import { KillCosts } from './kill-costs';
import { Search } from './search';
import type { Skill } from './skill';

/** An eye weighs only so many meteors, the most urgent first. Fewer with several turrets, where each pair is a choice. */
const MOST_WEIGHED = { oneTurret: 14, several: 8 };
/** Of the aims at a boss, only so many are tried again after each wait. */
const MOST_WAITED_AIMS = 4;
/** A formation with a meteor above this row may still be coming in. It is left alone until its front passes the other. */
const ARRIVING = { topY: 165, frontY: 640, gapPx: 190, fastest: 1.5 };

// What things are worth. A shot that uses its time as well as any other could is worth 1.
const MISS_COST = 4;
const NEAR_MISS_COST = 1;
const NEAR_MISS_STEPS = stepsIn(1200);
/** Toward the level's goal: the volley that meets it, each shot saved, and each point. */
const GOAL_WORTH = { bestHit: 1.5, shots: 0.3, score: 0.0002 };
/** A finger does not change its mind for less. */
const LOYALTY = 0.15;

/** What a planner knows and cares for. */
export interface PlanStyle {
  readonly volleyWorthPerKill: number;
  /** In steps of work, for each point of a boss's health. */
  readonly bossHealthSteps: number;
  readonly seeksGoal: boolean;
  /** Above 0, it is also told of meteors still to come, and aims at those that are due this soon. */
  readonly foresightSteps: number;
  /** It also weighs a full charge at a boss whose shield is up, after each of these waits. */
  readonly bossWaitsSteps: readonly number[];
}

const BOT_STYLE: PlanStyle = {
  volleyWorthPerKill: 0.08,
  bossHealthSteps: 30,
  seeksGoal: true,
  foresightSteps: 0,
  bossWaitsSteps: [],
};

export interface ShotPlan {
  readonly aim: Aim;
  readonly tier: Tier;
}

/** What a choice starts from. */
export interface Outlook {
  readonly meteors: readonly Meteor[];
  /** Of the charge. It is below 0 if the press is still to come. */
  readonly heldSteps: number;
  /** No shot can be fired before so many steps from now. */
  readonly soonestSteps: number;
}

export interface Option extends ShotPlan {
  readonly shot: Shot;
  /** From now until the next press could come. */
  readonly busySteps: number;
  /** How much later than it could, its charge begins. */
  readonly waitSteps: number;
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
    private readonly style = BOT_STYLE,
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
    const { trigger } = this.run;
    const outlook = { meteors: this.noticed, heldSteps: trigger.isCharging ? trigger.heldSteps : 0, soonestSteps: 0 };
    const search = this.search(outlook, isHasty, current);
    search.work(Infinity);
    return search.takeBest();
  }

  /** The same choice, to be worked out a little at a time. */
  search(outlook: Outlook, isHasty = false, current: ShotPlan | null = null): Search<Option> {
    const { meteors } = outlook;
    const search = new Search<Option>();
    const threats = meteors
      .filter(isHostile)
      .map((meteor) => ({ meteor, landingSteps: this.landingSteps(meteor), workSteps: this.workFor(meteor) }))
      .sort((a, b) => a.landingSteps - b.landingSteps || a.meteor.id - b.meteor.id);
    if (threats.length === 0) return search;
    const options: Option[] = [];
    const weigh = (option: Option): number => {
      const gain = this.gainOf(option, threats);
      if (current || (gain > 0 && option.shot.misses === 0)) {
        const isCurrent = option.tier === current?.tier && isSameAim(option.aim, current.aim);
        const extra =
          gain > 0 ? (this.style.seeksGoal ? this.goalWorth(option.shot) : 0) + (isCurrent ? LOYALTY : 0) : 0;
        search.offer(option, gain + extra - this.riskAfter(option, threats));
      }
      return effortOfWeighing(option.shot, threats);
    };
    const { step, tuning, weapon } = this.run;
    const tryEach = (aims: readonly Aim[], tier: Tier, waitSteps: number): void => {
      const steps = waitSteps + Math.max(outlook.soonestSteps, this.holdSteps(tier) - outlook.heldSteps);
      const busySteps = steps + stepsIn(this.skill.pressAgainMs);
      let [then, early]: [Meteor[], Meteor[]] = [[], []];
      search.add(() => {
        then = fieldAt(meteors, step + steps, this.run);
        // With foresight, it is at the moment of the shot that a formation has to be whole.
        if (this.style.foresightSteps > 0) early = this.arriving(then);
        return 10 * meteors.length;
      });
      search.addEach(aims, (aim) => {
        const point = pointOf(aim, then, turretsOf(tuning));
        if (!point || early.some(({ id }) => id === aim.firstId)) return meteors.length;
        const option = { aim, tier, busySteps, waitSteps, shot: traceShotAt(then, point, tier, tuning, weapon) };
        options.push(option);
        this.shareWork(option, threats);
        return effortOfTracing(option.shot, meteors);
      });
    };
    search.add(() => {
      const aims = aimsAt(this.weighed(meteors, threats, isHasty), turretsOf(tuning));
      const reached = tierAfter(outlook.heldSteps + outlook.soonestSteps, tuning);
      for (const tier of this.tiers) if (tier.power >= reached.power) tryEach(aims, tier, 0);
      const bossIds = meteors.filter(({ size, isGuarded }) => isGuarded && isBoss(size)).map(({ id }) => id);
      const atBoss = aims.filter(({ firstId }) => bossIds.includes(firstId)).slice(0, MOST_WAITED_AIMS);
      for (const waitSteps of this.style.bossWaitsSteps) tryEach(atBoss, topTier(tuning), waitSteps);
      search.addEach(options, weigh);
      // Listing the aims is enough for one frame.
      return Infinity;
    });
    return search;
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
    return isBoss(size) ? health * this.style.bossHealthSteps : this.costs.stepsFor(size, health);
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
    const { foresightSteps } = this.style;
    const isFarOff = ({ entryStep }: Meteor): boolean => entryStep > this.run.step + foresightSteps;
    const arriving = foresightSteps > 0 ? noticed.filter(isFarOff) : this.arriving(noticed);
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

  /** Meteors that one shot can destroy together are less work each. */
  private shareWork({ shot, tier }: Option, threats: readonly Threat[]): void {
    if (shot.kills < 2) return;
    for (const { targetId } of shot.strikes.filter(isKill)) {
      const threat = threats.find(({ meteor }) => meteor.id === targetId);
      if (threat) threat.workSteps = Math.min(threat.workSteps, this.shotSteps(tier) / shot.kills);
    }
  }

  /** The work that a shot does, for each step that it takes. */
  private gainOf({ shot, tier, waitSteps }: Option, threats: readonly Threat[]): number {
    const done = threats.reduce((sum, threat) => sum + threat.workSteps - this.workLeft(threat, shot), 0);
    const made = shot.spawns.reduce((sum, { size }) => sum + this.costs.stepsFor(size), 0);
    return (
      (done - made) / (waitSteps + this.shotSteps(tier)) + this.style.volleyWorthPerKill * Math.max(0, shot.kills - 1)
    );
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

/** Efforts are in looks at one meteor. They are rough, and only set how much of a search fits in a frame. */
function effortOfTracing({ beams, strikes, blasts }: Shot, meteors: readonly Meteor[]): number {
  return 20 + (beams.length + blasts.length + strikes.length / 2) * meteors.length + 15 * strikes.length;
}

function effortOfWeighing({ strikes }: Shot, threats: readonly Threat[]): number {
  return 5 + (1 + strikes.length / 4) * threats.length;
}
