// Never change how this plays: stored sorties are flown again by it. Improve the bots in tactics.ts, which extends it.
import { STEPS_PER_SECOND, stepsIn } from '../clock';
import type { Point } from '../field';
import { isBoss } from '../kinds';
import { pathX } from '../meteors/meteor';
import type { Convoy, Meteor, SkyBody } from '../meteors/meteor';
import type { Random } from '../random';
import type { Run } from '../run';
import { isKill } from '../shot/shot';
import { traceShotAt } from '../shot/tracer';
import type { Tier } from '../tuning-types';
import { tierWithPower, topTier } from '../turret/tiers';
import { groundY } from '../turret/turrets';
import type { Daring, Skill } from './skill';

export interface Choice {
  readonly target: SkyBody;
  readonly tier: Tier;
}

export interface Style {
  readonly skill: Skill;
  readonly daring: Daring;
  readonly onlyTier: Tier | null;
  /** It releases this many deviations after a tier is reached. */
  readonly releaseMargin: number;
}

function isMeteor(target: SkyBody): target is Meteor {
  return !isBoss(target.size);
}

/** What a bot shoots next and how hard, judged only from what is on screen. */
export class FirstTactics {
  private readonly convoyVerdicts = new Map<Convoy, boolean>();
  private newestNoticedId = 0;

  private readonly skill: Skill;
  private readonly onlyTier: Tier | null;
  private readonly daring: Daring;
  private readonly releaseMargin: number;
  protected readonly groundY: number;
  /** The S meteors that it has chosen to let go. */
  private readonly sacrificed = new Set<Meteor>();

  constructor(
    protected readonly run: Run,
    { skill, daring, onlyTier, releaseMargin }: Style,
    private readonly random: Random,
  ) {
    this.skill = skill;
    this.daring = daring;
    this.onlyTier = onlyTier;
    this.releaseMargin = releaseMargin;
    this.groundY = groundY(run.tuning);
  }

  /** The most urgent meteor that can still be stopped, with the tier that suits it; or the boss, if that meteor can wait. */
  choose(): Choice | null {
    const atBoss = this.shotAtBoss();
    for (const target of this.mostUrgentFirst(this.noticed())) {
      const tier = this.onlyTier ?? this.tierFor(target);
      if (this.rowAfter(target, this.stepsToReach(tier)) >= this.groundY) continue;
      const richer = this.worthLosing(target);
      if (richer) return richer;
      const afterBossSteps = atBoss ? this.stepsToReach(atBoss.tier) + this.stepsToKill(target) : Infinity;
      return this.rowAfter(target, afterBossSteps) < this.groundY ? atBoss : { target, tier };
    }
    return atBoss;
  }

  /** A higher tier, if the bot is greedy and there is time for it. */
  overcharge({ target, tier }: Choice): Tier | null {
    const { tuning, fight } = this.run;
    const next = tuning.tiers[tuning.tiers.indexOf(tier) + 1];
    if (!next || !this.skill.greedy || this.onlyTier || fight?.boss || !isMeteor(target)) return null;
    let steps = this.stepsToReach(next) + stepsIn(this.daring.slackMs);
    if (this.rowAfter(target, steps) > this.groundY) return null;
    const destroyed = this.victims(target, next);
    for (const meteor of this.noticed()) {
      if (destroyed.includes(meteor.id)) continue;
      steps += this.stepsToKill(meteor);
      if (this.rowAfter(meteor, steps) > this.groundY) return null;
    }
    return next;
  }

  /** Whether to hold fire because the target's convoy is still coming in. */
  awaitsTail(target: SkyBody): boolean {
    const convoy = isMeteor(target) ? target.convoy : null;
    if (!convoy || this.onlyTier || !this.reads(convoy)) return false;
    this.noticed();
    return this.newestNoticedId < convoy.tailId;
  }

  /** Gives up an S meteor for a top-tier shot at a larger one, which shooting the S first would leave no time for. */
  private worthLosing(small: Meteor): Choice | null {
    if (small.size !== 'S' || small.convoy || this.sacrificed.size >= this.daring.sacrifices) return null;
    const tier = topTier(this.run.tuning);
    const steps = this.stepsToReach(tier);
    const target = this.noticed().find(
      (meteor) =>
        meteor.size !== 'S' &&
        this.rowAfter(meteor, steps) < this.groundY &&
        this.rowAfter(meteor, steps + this.stepsToKill(small)) >= this.groundY,
    );
    if (!target) return null;
    this.sacrificed.add(small);
    return { target, tier };
  }

  private shotAtBoss(): Choice | null {
    const { fight, step, tuning } = this.run;
    const boss = fight?.boss;
    if (!boss || step - boss.entryStep < stepsIn(this.skill.reactionMs)) return null;
    const power = boss.shields > 0 ? tuning.piercePower : boss.health;
    return { target: boss, tier: this.onlyTier ?? tierWithPower(power, tuning) };
  }

  /** From the shot before. */
  private stepsToKill({ health }: Meteor): number {
    return stepsIn(this.skill.pressAgainMs + tierWithPower(health, this.run.tuning).holdMs);
  }

  protected tierFor(target: Meteor): Tier {
    const { tuning } = this.run;
    const matched = tierWithPower(target.health, tuning);
    const { convoy } = target;
    if (convoy && !this.reads(convoy)) return matched;
    const followed =
      convoy && (this.awaitsTail(target) || this.noticed().some((m) => m !== target && m.convoy === convoy));
    const piercing = tierWithPower(convoy?.powerNeeded ?? tuning.piercePower, tuning);
    const linedUp = followed || (this.skill.greedy && this.victims(target, piercing).length > 1);
    return linedUp && this.rowAfter(target, this.stepsToReach(piercing)) < this.groundY ? piercing : matched;
  }

  /** The meteors that a shot at the target would destroy once that tier is reached. */
  private victims(target: Meteor, tier: Tier): number[] {
    const steps = this.stepsToReach(tier);
    const later = (meteor: Meteor): Meteor => ({ ...meteor, ...this.placeAfter(meteor, steps) });
    const { tuning, weapon } = this.run;
    const shot = traceShotAt(this.noticed().map(later), later(target), tier, tuning, weapon);
    return shot.strikes.filter(isKill).map(({ targetId }) => targetId);
  }

  private reads(convoy: Convoy): boolean {
    const verdict = this.convoyVerdicts.get(convoy) ?? this.random.fraction() < this.skill.convoysRead;
    this.convoyVerdicts.set(convoy, verdict);
    return verdict;
  }

  private noticed(): Meteor[] {
    const seenByStep = this.run.step - stepsIn(this.skill.reactionMs);
    const meteors = this.run.meteors.filter(({ entryStep }) => entryStep <= seenByStep);
    this.newestNoticedId = meteors.reduce((newest, { id }) => Math.max(newest, id), this.newestNoticedId);
    return this.sacrificed.size === 0 ? meteors : meteors.filter((meteor) => !this.sacrificed.has(meteor));
  }

  protected stepsToReach(tier: Tier): number {
    const { trigger } = this.run;
    const marginMs = this.releaseMargin * this.skill.releaseErrorMs;
    return Math.max(0, stepsIn(tier.holdMs + marginMs) - (trigger.isCharging ? trigger.heldSteps : 0));
  }

  protected rowAfter(meteor: Meteor, steps: number): number {
    return this.placeAfter(meteor, steps).y;
  }

  /** How far the sky will fall, judged from its present speed as an eye would. */
  protected skyFallPx(steps: number): number {
    return (this.run.sky.fall.speedAt(this.run.step) * steps) / STEPS_PER_SECOND;
  }

  /** It takes every meteor to fall with the sky. */
  protected placeAfter(meteor: Meteor, steps: number): Point {
    const y = meteor.y + this.skyFallPx(steps);
    return { x: pathX(meteor, y), y };
  }

  /** It is given them oldest first. */
  protected mostUrgentFirst(meteors: Meteor[]): Meteor[] {
    return meteors;
  }
}
