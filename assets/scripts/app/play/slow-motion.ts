import { FEEL } from '../../core/feel';

const SECONDS = FEEL.slowMotionMs / 1000;

/** A moment in which the field's time all but stops, and then gathers speed again. */
export class SlowMotion {
  private ageSeconds = Infinity;

  start(): void {
    this.ageSeconds = 0;
  }

  stop(): void {
    this.ageSeconds = Infinity;
  }

  /** Gives the field's seconds for a frame of this many real ones. */
  frame(seconds: number): number {
    const share = (this.ageSeconds + seconds / 2) / SECONDS;
    this.ageSeconds += seconds;
    return share < 1 ? seconds * (FEEL.slowestRate + (1 - FEEL.slowestRate) * share * share) : seconds;
  }
}
