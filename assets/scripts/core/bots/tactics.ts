import { STEPS_PER_SECOND } from '../clock';
import type { Point } from '../field';
import type { Meteor } from '../meteors/meteor';
import type { Random } from '../random';
import type { Run } from '../run';
import { placeOf } from '../sky/motion';
import type { Tier } from '../tuning-types';
import { topTier } from '../turret/tiers';
import { FirstTactics } from './first-tactics';
import type { Style } from './first-tactics';
import { RELEASE_MARGIN_DEVIATIONS } from './skills';

/** What today's bots shoot next, and how hard. They follow each meteor's own speed and path. */
export class Tactics extends FirstTactics {
  constructor(run: Run, style: Omit<Style, 'releaseMargin'>, random: Random) {
    super(run, { ...style, releaseMargin: RELEASE_MARGIN_DEVIATIONS }, random);
  }

  /** Lightning is weaker than its beam, so a convoy takes the top tier of a weapon that has it. */
  protected tierFor(target: Meteor): Tier {
    const { weapon, tuning } = this.run;
    const [tier, top] = [super.tierFor(target), topTier(tuning)];
    const needsTop = weapon.afterHit && target.convoy && tier.power >= tuning.piercePower;
    return needsTop && this.rowAfter(target, this.stepsToReach(top)) < this.groundY ? top : tier;
  }

  protected placeAfter(meteor: Meteor, steps: number): Point {
    const { step, sky, tuning } = this.run;
    const fallenPx = sky.fall.distanceAt(step) - meteor.entryFallPx;
    return placeOf(meteor, fallenPx + this.skyFallPx(steps), step + steps, tuning);
  }

  /** The one that would land soonest comes first, and one that does not fall comes last. */
  protected mostUrgentFirst(meteors: Meteor[]): Meteor[] {
    const secondsLeft = (meteor: Meteor): number =>
      (this.groundY - meteor.y) / Math.max(0, this.placeAfter(meteor, STEPS_PER_SECOND).y - meteor.y);
    return meteors.sort((a, b) => secondsLeft(a) - secondsLeft(b) || a.id - b.id);
  }
}
