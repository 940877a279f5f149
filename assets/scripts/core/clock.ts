export const STEPS_PER_SECOND = 120;

/** A longer frame counts as this long, so that a stall slows the game instead of skipping it. */
const LONGEST_FRAME_SECONDS = 0.05;

/** Absorbs rounding, so that 144 frames of 1/144 s make 120 steps and not 119. */
const STEP_SLACK = 1e-6;

export function stepsIn(ms: number): number {
  return Math.round((ms * STEPS_PER_SECOND) / 1000);
}

/** The time that a frame counts for. A clock that runs backwards or reads NaN gives none. */
export function countedSeconds(frameSeconds: number): number {
  return frameSeconds > 0 ? Math.min(frameSeconds, LONGEST_FRAME_SECONDS) : 0;
}

/** Turns frames of any length into fixed steps, carrying the remainder over. */
export class StepClock {
  private owedSteps = 0;

  /** How far drawing has come from the previous step toward the latest, from 0 to 1. */
  get blend(): number {
    return Math.min(1, Math.max(0, this.owedSteps));
  }

  /** A `rate` below 1 is slow motion. */
  addFrame(frameSeconds: number, rate = 1): void {
    this.owedSteps += countedSeconds(frameSeconds) * rate * STEPS_PER_SECOND;
  }

  /** Takes one step if one is due. */
  takeStep(): boolean {
    if (this.owedSteps + STEP_SLACK < 1) return false;
    this.owedSteps -= 1;
    return true;
  }
}
