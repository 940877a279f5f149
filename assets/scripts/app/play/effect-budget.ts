import { clamp } from '../../core/field';

const LEAST_SHARE = 0.3;
/** Effects thin out between these frame times. The game itself slows only from 50 ms. */
const FULL_UP_TO_SECONDS = 0.026;
const LEAST_FROM_SECONDS = 0.042;
/** How much each frame counts in the average, so that one stall alone changes nothing. */
const FRAME_WEIGHT = 0.2;
/** Slow, or the effects would come back at once and make the frames long again. */
const RECOVERY_PER_SECOND = 0.2;

/** Follows how long frames take, and says how much of the effects the device has time for. */
export class EffectBudget {
  /** From 0.3 to 1. */
  share = 1;
  private averageSeconds = 0;

  frame(seconds: number): void {
    this.averageSeconds += FRAME_WEIGHT * (seconds - this.averageSeconds);
    const strain = clamp((this.averageSeconds - FULL_UP_TO_SECONDS) / (LEAST_FROM_SECONDS - FULL_UP_TO_SECONDS), 0, 1);
    this.share = Math.min(this.share + RECOVERY_PER_SECOND * seconds, LEAST_SHARE + (1 - LEAST_SHARE) * (1 - strain));
  }
}
