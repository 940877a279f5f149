import { goodShot } from '../../core/campaign/good-shot';
import type { GoodShot } from '../../core/campaign/good-shot';
import { periodOf } from '../../core/campaign/level';
import type { Level } from '../../core/campaign/level';
import { inputsFor } from '../../core/campaign/puzzle-shots';
import { stepsIn } from '../../core/clock';
import type { Point } from '../../core/field';
import type { Run } from '../../core/run';
import type { TierName } from '../../core/tuning-types';

/** Finding a shot takes a few milliseconds, and a hint that kept changing could not be followed. */
const RETHINK_STEPS = stepsIn(700);
/** A cue comes this long early, which is about what a player needs to act on it. */
const REACTION_STEPS = stepsIn(250);
const WAIT_SHOWN_STEPS = stepsIn(3000);

export interface HintCue {
  readonly point: Point;
  readonly tier: TierName;
  readonly advice: 'hintWait' | 'hold' | 'release';
  /** In a puzzle that moves, it falls from 1 to 0 as the moment to press comes. */
  readonly waitShare: number;
}

/** Shows a good shot while the player plays. It changes no result. */
export class LevelHint {
  private shot: GoodShot | null = null;
  private found = { step: -Infinity, shots: 0 };
  /** In a puzzle that moves: when the charge that is due, or under way, should be let go. */
  private releaseStep = 0;

  constructor(
    private readonly level: Level,
    private readonly run: Run,
  ) {}

  /** Null while there is nothing worth a shot. */
  cue(): HintCue | null {
    const { level, run, found } = this;
    const { trigger, step, shots } = run;
    if (run.isOver) return null;
    // It holds still while the player charges for it.
    const isStale = step >= found.step + RETHINK_STEPS && !(trigger.isCharging && this.shot?.point());
    if (isStale || shots !== found.shots) [this.shot, this.found] = [goodShot(level, run), { step, shots }];
    const point = this.shot?.point();
    if (!this.shot || !point) return null;
    const { tier, atSeconds = 0 } = this.shot;
    if (trigger.isCharging) {
      const isDue = trigger.tier.name === tier && step >= this.releaseStep - REACTION_STEPS;
      return { point, tier, advice: isDue ? 'release' : 'hold', waitShare: 0 };
    }
    if (level.type !== 'puzzle' || periodOf(level) === 0) return { point, tier, advice: 'hold', waitShare: 0 };
    const [press, release] = inputsFor({ x: point.x, y: point.y, tier, atSeconds }, level, run, step - REACTION_STEPS);
    const waitSteps = Math.max(0, press.step - step);
    this.releaseStep = release.step;
    const advice = waitSteps > REACTION_STEPS ? 'hintWait' : 'hold';
    return { point, tier, advice, waitShare: Math.min(1, waitSteps / WAIT_SHOWN_STEPS) };
  }
}
