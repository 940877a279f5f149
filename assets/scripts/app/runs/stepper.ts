import { StepClock, stepsIn } from '../../core/clock';
import type { Point } from '../../core/field';
import type { InputKind } from '../../core/input';
import type { Stepped } from '../../core/round';

/** Plays rules in real time: frames become steps, and touches become input for the next step. */
export class Stepper<Event> {
  private readonly clock = new StepClock();
  /** Counted in steps, so that a freeze is as long at any frame rate. */
  private frozenSteps = 0;

  constructor(
    private readonly rules: Stepped<Event>,
    private readonly afterStep: (events: readonly Event[]) => void,
  ) {}

  get hasEnded(): boolean {
    return this.rules.isOver;
  }

  /** How far drawing is behind the latest step, from 0 to 1, which blends between steps. */
  get lagSteps(): number {
    return this.frozenSteps > 0 || this.hasEnded ? 0 : 1 - this.clock.blend;
  }

  touch(kind: InputKind, { x, y }: Point): void {
    if (Number.isFinite(x + y)) this.rules.feed({ step: this.rules.step, kind, x: Math.round(x), y: Math.round(y) });
  }

  frame(frameSeconds: number, rate = 1): void {
    if (!this.rules.isWaiting) this.clock.addFrame(frameSeconds, rate);
    while (!this.hasEnded && !this.rules.isWaiting && this.clock.takeStep()) {
      // The step that thaws is played too, or drawing would slip back by one.
      if (this.frozenSteps > 0 && --this.frozenSteps > 0) continue;
      const events = this.rules.advance();
      for (const event of events) {
        const freezeMs = this.freezeMsAfter(event);
        if (freezeMs > 0) this.frozenSteps = 1 + stepsIn(freezeMs);
      }
      this.afterStep(events);
    }
  }

  /** Ends any freeze at once. */
  thaw(): void {
    this.frozenSteps = 0;
  }

  protected freezeMsAfter(_event: Event): number {
    return 0;
  }
}
