import { ComingMeteors } from '../../core/bots/coming-meteors';
import { leftBy } from '../../core/bots/forecast';
import type { Search } from '../../core/bots/search';
import { ShotPlanner } from '../../core/bots/shot-planner';
import type { Option, Outlook, PlanStyle } from '../../core/bots/shot-planner';
import { SKILLS } from '../../core/bots/skills';
import type { Level } from '../../core/campaign/level';
import { stepsIn } from '../../core/clock';
import { isBoss } from '../../core/kinds';
import type { Meteor } from '../../core/meteors/meteor';
import type { Run } from '../../core/run';
import type { Tier } from '../../core/tuning-types';
import { topTier } from '../../core/turret/tiers';
import { REACTION_MS, REACTION_STEPS } from './level-hint';
import type { HintCue, LevelHint, ShotCue } from './level-hint';
import { harmOf, INTO_TIER_MS, SEEN_STEPS, ShownShot } from './shown-shot';

/** Someone who does as the hint says. */
const FOLLOWER = { ...SKILLS.limit, pressAgainMs: REACTION_MS, releaseErrorMs: INTO_TIER_MS };
/** A follower is slower than a bot from one shot to the next, so each shot has to do more. Only the win matters. */
const STYLE: PlanStyle = {
  volleyWorthPerKill: 0.2,
  bossHealthSteps: 40,
  seeksGoal: false,
  foresightSteps: stepsIn(1000),
  bossWaitsSteps: [600, 1200, 1800].map(stepsIn),
};
/** How much of a search one frame does. */
const EFFORT_PER_FRAME = 2400;
/** The next shot is looked for this long before the one that is shown fires, so that it is ready by then. */
const THINK_AHEAD_STEPS = stepsIn(400);
/** A player who fires later than this has left that thinking behind. */
const KEPT_STEPS = stepsIn(700);
/** A shot should do as much when it is this early or late. */
const LEEWAY_STEPS = stepsIn(50);
/** After so many shots without that leeway, it shows the one of them that is surest. */
const MOST_TRIED = 5;
/** A shot at a boss that is worth waiting for may be begun this much later. */
const LATE_FOR_BOSS_STEPS = stepsIn(600);
/** It knows of the meteors that come within a full charge of the press. */
const HORIZON_STEPS = stepsIn(2500);
/** This often, it makes sure that the shot that is shown still does harm. */
const CHECK_STEPS = stepsIn(150);
/** A shot that the player has not begun by then may no longer be the best. */
const PASSED_OVER_STEPS = stepsIn(2000);

/** A search, and what it took the field to be. */
interface Thought {
  readonly search: Search<Option>;
  readonly meteors: readonly Meteor[];
  /** It holds only once the run has fired so many shots, with so many kills, and only until this step. */
  readonly shots: number;
  readonly kills: number;
  readonly staleStep: number;
  readonly tried: { readonly option: Option; readonly share: number }[];
  /** If it is best to wait for a shot at the boss, any other has to be over within so many steps. */
  freeSteps: number;
}

/** The hint of a defence or a boss. It shows one shot at a time, and keeps to it unless it can no longer do any harm. */
export class DefenceHint implements LevelHint {
  private readonly planner: ShotPlanner;
  private readonly coming: ComingMeteors;
  private shown: ShownShot | null = null;
  /** It stays up until the next shot is chosen. A hint that blinked would make the player let go. */
  private latestCue: ShotCue | null = null;
  private thought: Thought | null = null;
  private shots: number;
  private firedStep = -Infinity;
  private checkStep = 0;
  private heededStep = 0;

  constructor(
    private readonly level: Level,
    private readonly run: Run,
  ) {
    this.coming = new ComingMeteors(level, run);
    this.planner = new ShotPlanner(run, FOLLOWER, run.tuning.tiers, STYLE);
    this.shots = run.shots;
  }

  cue(): HintCue | null {
    return this.run.isOver ? null : this.latestCue;
  }

  frame(): void {
    const { run } = this;
    if (run.isOver) return;
    if (run.shots !== this.shots) [this.shown, this.shots, this.firedStep] = [null, run.shots, run.step];
    this.thinkOn();
    if (this.shown) this.latestCue = this.shown.cue;
  }

  /** Does one small piece of the thinking. */
  private thinkOn(): void {
    if (this.thought && !this.holds(this.thought)) this.thought = null;
    this.heedBoss();
    const { shown, thought } = this;
    if (thought && !thought.search.isDone) thought.search.work(EFFORT_PER_FRAME);
    else if (shown) this.lookAhead(shown);
    else if (thought) this.tryBest(thought);
    else this.thinkOfNow();
  }

  /** What a boss sheds may be a brief chance to hurt it, which a long charge for something else would let pass. */
  private heedBoss(): void {
    const { run, shown } = this;
    const latest = run.announced[run.announced.length - 1];
    if (!this.level.boss || !latest || latest.fromStep === this.heededStep) return;
    this.heededStep = latest.fromStep;
    if (!shown || shown.fireStep <= latest.dueStep) return;
    if (shown.option.shot.strikes.some(({ size, effect }) => isBoss(size) && effect !== 'shrug')) return;
    this.shown = this.thought = null;
  }

  /** From a shot to the next charge. The top tier fires with the finger still down, so the gun starts again by itself. */
  private restAfter(tier: Tier): number {
    const { tuning } = this.run;
    return tier === topTier(tuning) ? stepsIn(tuning.cooldownMs) : REACTION_STEPS;
  }

  /** When a shot that is shown now would begin to charge. */
  private get pressStep(): number {
    const { step, trigger } = this.run;
    const restSteps = this.restAfter(trigger.tier);
    const isResting = restSteps < REACTION_STEPS && step <= this.firedStep + restSteps;
    return isResting ? this.firedStep + restSteps : step + REACTION_STEPS;
  }

  private shotOf(option: Option, meteors: readonly Meteor[]): ShownShot {
    return new ShownShot(option, meteors, this.pressStep, this.run, this.coming);
  }

  private holds({ shots, kills, staleStep }: Thought): boolean {
    const { run } = this;
    return run.step < staleStep && (this.shown ? shots > run.shots : shots === run.shots && kills === run.kills);
  }

  private thinkOfNow(): void {
    const { meteors, trigger, shots, kills } = this.run;
    const heldSteps = trigger.isCharging ? trigger.heldSteps : this.run.step - this.pressStep;
    this.think(
      {
        meteors: meteors.concat(this.coming.by(this.run.step + REACTION_STEPS + HORIZON_STEPS)),
        heldSteps,
        soonestSteps: SEEN_STEPS + REACTION_STEPS,
      },
      shots,
      kills,
      Infinity,
    );
  }

  private lookAhead(shown: ShownShot): void {
    const { run } = this;
    const stepsLeft = shown.fireStep - run.step;
    const isTimeToThink = !this.thought && run.trigger.isCharging && stepsLeft <= THINK_AHEAD_STEPS;
    if (!isTimeToThink && run.step < this.checkStep) return;
    this.checkStep = run.step + CHECK_STEPS;
    const trial = shown.trial();
    // A change now would come too late for the finger.
    const isCommitted = run.trigger.isCharging && stepsLeft > 0 && stepsLeft <= REACTION_STEPS;
    const isPassedOver = !run.trigger.isCharging && run.step > shown.shownStep + PASSED_OVER_STEPS;
    if (!trial || isPassedOver || (trial.harm <= 0 && !isCommitted)) this.shown = null;
    else if (isTimeToThink) {
      const meteors = leftBy(
        trial.shot,
        run.meteors.concat(this.coming.by(shown.fireStep + REACTION_STEPS + HORIZON_STEPS)),
        shown.fireStep,
        run,
      );
      const outlook = { meteors, heldSteps: -stepsLeft - this.restAfter(shown.option.tier), soonestSteps: 0 };
      this.think(outlook, run.shots + 1, run.kills + trial.shot.kills, shown.fireStep + KEPT_STEPS);
    }
  }

  private think(outlook: Outlook, shots: number, kills: number, staleStep: number): void {
    this.thought = {
      search: this.planner.search(outlook),
      meteors: outlook.meteors,
      shots,
      kills,
      staleStep,
      tried: [],
      freeSteps: Infinity,
    };
  }

  /** Tries the best shot that is left on the field as it is now, a little early and a little late. */
  private tryBest(thought: Thought): void {
    const { meteors, tried } = thought;
    const option = tried.length < MOST_TRIED ? this.takeBest(thought) : null;
    if (option) {
      const shot = this.shotOf(option, meteors);
      const harms = [-LEEWAY_STEPS, LEEWAY_STEPS].map((lateSteps) => shot.trial(lateSteps)?.harm ?? 0);
      const share = Math.min(...harms) / harmOf(option.shot, meteors);
      tried.push({ option, share });
      if (share < 1) return;
    }
    const surest = tried.reduce((best, own) => (best && best.share >= own.share ? best : own), tried[0]);
    this.shown = surest && surest.share > 0 ? this.shotOf(surest.option, meteors) : null;
    if (!this.shown) this.latestCue = null;
    this.thought = null;
  }

  /** A shot that has to wait is never shown. It only rules out those that would be in its way. */
  private takeBest(thought: Thought): Option | null {
    const { search } = thought;
    for (let option = search.takeBest(); option; option = search.takeBest()) {
      const { waitSteps, busySteps, tier } = option;
      if (waitSteps === 0 && busySteps <= thought.freeSteps) return option;
      const pressSteps = busySteps - REACTION_STEPS - this.planner.holdSteps(tier);
      if (waitSteps > 0) thought.freeSteps = Math.min(thought.freeSteps, pressSteps + LATE_FOR_BOSS_STEPS);
    }
    return null;
  }
}
