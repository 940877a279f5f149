import type { RunEvent } from '../../core/events';
import { FEEL } from '../../core/feel';
import type { Run } from '../../core/run';
import { bossEffect } from '../../core/shot';
import { Stepper } from './stepper';

/** A run in real time, with a freeze after each big shot. */
export class LiveRun extends Stepper<RunEvent> {
  constructor(
    readonly run: Run,
    afterStep: (events: readonly RunEvent[]) => void,
    /** Where a recorded run was left. */
    private readonly lastStep = Infinity,
  ) {
    super(run, afterStep);
  }

  get hasEnded(): boolean {
    return this.run.isOver || this.run.step >= this.lastStep;
  }

  /** How far above their latest place meteors are drawn. */
  get lagPx(): number {
    const { step, sky } = this.run;
    return this.lagSteps * (sky.fall.distanceAt(step) - sky.fall.distanceAt(step - 1));
  }

  protected freezeMsAfter(event: RunEvent): number {
    if (event.kind !== 'shot') return 0;
    if (bossEffect(event.shot) === 'kill') return FEEL.bossFreezeMs;
    return Math.min(FEEL.longestFreezeMs, FEEL.freezeMsPerKill * (event.shot.kills - 1));
  }
}
