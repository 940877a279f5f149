import { STEPS_PER_SECOND, stepsIn } from '../clock';
import type { Meteor } from '../meteors/meteor';
import type { Pace, Tuning } from '../tuning-types';
import { baseOf } from '../turret/turrets';
import { bossClock } from './boss-fight';
import { Dealer, isConvoy, powerToClear, trailPx } from './dealer';
import type { Wave } from './dealer';
import { Fall } from './fall';
import { deadlineY, FairnessGuard, speedCap } from './guard';
import { newMeteor, placeOf } from './motion';

const NO_METEORS: readonly Meteor[] = [];

/** The spawner of Endless and boss mode. Nothing that the player does affects it, so one seed gives one sky. */
export class Sky {
  readonly fall: Fall;
  /** The step at which the guard ended and speed began to climb again. */
  surgeStep: number | null = null;

  private readonly dealer: Dealer;
  private readonly guard: FairnessGuard;
  /** Dealt, but still above the field: the rest of a convoy. */
  private readonly inbound: Meteor[] = [];
  private nextWave: Wave;
  private nextWaveStep: number;
  private dealt = 0;
  private surgeFallPx = Infinity;

  constructor(
    seed: number,
    private readonly pace: Pace,
    private readonly tuning: Tuning,
  ) {
    this.fall = new Fall(pace.speedPxPerSecond, tuning.ramp.speedGainPerSecond, speedCap(tuning));
    this.dealer = new Dealer(seed, tuning);
    this.guard = new FairnessGuard(this.fall, tuning);
    this.nextWave = this.dealer.deal();
    this.nextWaveStep = stepsIn(tuning.spawn.firstMs);
    if (tuning.guard.meteors === 0) this.surgeFallPx = 0;
  }

  entering(step: number): readonly Meteor[] {
    const meteor = this.advanceTo(step);
    return meteor ? [meteor] : NO_METEORS;
  }

  /** Call once for each step, in order. Gives the meteor that enters then, if one does. */
  advanceTo(step: number): Meteor | null {
    const fallPx = this.fall.distanceAt(step);
    if (this.surgeStep === null && fallPx >= this.surgeFallPx) {
      this.surgeStep = step;
      this.fall.liftCap(step);
    }
    if (step >= this.nextWaveStep && this.inbound.length === 0) {
      const guarded = this.dealt < this.tuning.guard.meteors;
      if (!guarded || this.guard.admit(this.nextWave.sizes, step)) this.launchWave(step, fallPx);
    }

    const meteor = this.inbound[0];
    if (!meteor || meteor.entryFallPx > fallPx) return null;
    this.inbound.shift();
    meteor.entryStep = step;
    return Object.assign(meteor, placeOf(meteor, fallPx - meteor.entryFallPx, step, this.tuning));
  }

  private launchWave(step: number, fallPx: number): void {
    const { tuning } = this;
    const { sizes, entryX } = this.nextWave;
    const tailId = this.dealt + sizes.length;
    const convoy = isConvoy(sizes)
      ? { entryX, toward: baseOf(tuning), tailId, powerNeeded: powerToClear(sizes, tuning) }
      : null;
    const trail = trailPx(sizes, tuning);
    sizes.forEach((size, place) => {
      const id = ++this.dealt;
      const entryFallPx = fallPx + (trail[place] ?? 0);
      this.inbound.push(newMeteor({ size, x: entryX, y: 0 }, { id, convoy, entryFallPx, entryStep: step }, tuning));
      // The cap holds until the last guarded meteor has had its fair fall.
      if (id === tuning.guard.meteors) this.surgeFallPx = entryFallPx + deadlineY(tuning);
    });

    const { intervalLossPerSecond, shortestInterval } = tuning.ramp;
    const shrink = Math.max(shortestInterval, 1 - (intervalLossPerSecond * step) / STEPS_PER_SECOND);
    const intervals = convoy ? tuning.spawn.intervalsAfterConvoy : tuning.spawn.intervalsAfterSingle;
    const stretch = this.pace.boss && bossClock(step, tuning) !== null ? tuning.boss.fightIntervals : 1;
    this.nextWaveStep = step + stepsIn(1000 * this.pace.intervalSeconds * shrink * intervals * stretch);
    this.nextWave = this.dealer.deal();
  }
}
