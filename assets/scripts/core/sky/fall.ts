import { STEPS_PER_SECOND } from '../clock';

/**
 * How far the sky has fallen by each step; all meteors fall alike. Speed climbs, rests at a cap,
 * and climbs again after `liftCap`. It is a formula and not a running sum, so the guard can look ahead.
 */
export class Fall {
  private readonly gainPxPerSecondSquared: number;
  private capReachedSeconds: number;
  private capLiftedSeconds = Infinity;
  /** The run, its spawner and every drawn meteor all ask about the same step. */
  private askedStep = NaN;
  private answerPx = 0;

  constructor(
    private readonly startPxPerSecond: number,
    gainPerSecond: number,
    capPxPerSecond: number,
  ) {
    this.gainPxPerSecondSquared = startPxPerSecond * gainPerSecond;
    this.capReachedSeconds = gainPerSecond > 0 ? (capPxPerSecond - startPxPerSecond) / this.gainPxPerSecondSquared : 0;
  }

  liftCap(step: number): void {
    this.askedStep = NaN;
    this.capLiftedSeconds = step / STEPS_PER_SECOND;
    this.capReachedSeconds = Math.min(this.capReachedSeconds, this.capLiftedSeconds);
  }

  speedAt(step: number): number {
    const seconds = step / STEPS_PER_SECOND;
    const climbedSeconds = Math.min(seconds, this.capReachedSeconds) + Math.max(0, seconds - this.capLiftedSeconds);
    return this.startPxPerSecond + this.gainPxPerSecondSquared * climbedSeconds;
  }

  distanceAt(step: number): number {
    if (step === this.askedStep) return this.answerPx;
    const seconds = step / STEPS_PER_SECOND;
    const first = Math.min(seconds, this.capReachedSeconds);
    const second = Math.max(0, seconds - this.capLiftedSeconds);
    const climb = first * (seconds - first / 2) + (second * second) / 2;
    this.askedStep = step;
    return (this.answerPx = this.startPxPerSecond * seconds + this.gainPxPerSecondSquared * climb);
  }

  /** The first step at which the sky has fallen `px` further than at `fromStep`. */
  stepAfterFalling(px: number, fromStep: number): number {
    const goalPx = this.distanceAt(fromStep) + px;
    let step = fromStep;
    while (this.distanceAt(step) < goalPx) step++;
    return step;
  }
}
