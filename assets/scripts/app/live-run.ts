import { bossEffect } from '../core/beam';
import type { Shot } from '../core/beam';
import { StepClock, stepsIn } from '../core/clock';
import type { RunEvent } from '../core/events';
import type { Point } from '../core/field';
import type { InputKind } from '../core/input';
import type { Run } from '../core/run';
import { FEEL } from '../core/tuning';

function freezeAfter(shot: Shot): number {
  if (bossEffect(shot) === 'kill') return FEEL.bossFreezeMs;
  return Math.min(FEEL.longestFreezeMs, FEEL.freezeMsPerKill * (shot.kills - 1));
}

/** Plays a run in real time: frames become steps, and touches become input for the next step. */
export class LiveRun {
  private readonly clock = new StepClock();
  /** Counted in steps, so that a freeze is as long at any frame rate. */
  private frozenSteps = 0;

  constructor(
    readonly run: Run,
    private readonly afterStep: (events: readonly RunEvent[]) => void,
    /** Where a recorded run was left. */
    private readonly lastStep = Infinity,
  ) {}

  get hasEnded(): boolean {
    return this.run.isOver || this.run.step >= this.lastStep;
  }

  /** How far above their latest place meteors are drawn, which blends between steps. */
  get lagPx(): number {
    const { step, sky } = this.run;
    if (this.frozenSteps > 0 || this.hasEnded) return 0;
    return (1 - this.clock.blend) * (sky.fall.distanceAt(step) - sky.fall.distanceAt(step - 1));
  }

  touch(kind: InputKind, { x, y }: Point): void {
    if (Number.isFinite(x + y)) this.run.feed({ step: this.run.step, kind, x: Math.round(x), y: Math.round(y) });
  }

  frame(frameSeconds: number, rate = 1): void {
    this.clock.addFrame(frameSeconds, rate);
    while (!this.hasEnded && this.clock.takeStep()) {
      // The step that thaws is played too, or drawing would slip back by one.
      if (this.frozenSteps > 0 && --this.frozenSteps > 0) continue;
      const events = this.run.advance();
      for (const event of events) {
        const freezeMs = event.kind === 'shot' ? freezeAfter(event.shot) : 0;
        if (freezeMs > 0) this.frozenSteps = 1 + stepsIn(freezeMs);
      }
      this.afterStep(events);
    }
  }
}
