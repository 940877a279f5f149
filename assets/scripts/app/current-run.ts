import { stepsIn } from '../core/clock';
import type { RunEvent } from '../core/events';
import type { Challenge } from './challenge/challenge';
import { LiveRun } from './live-run';
import type { Attempt, Keeper } from './records/keeper';
import { resultOf } from './run-result';
import type { RunResult } from './run-result';

/** A host can end the game with no warning, so a run is stored about this often. */
const CHECKPOINT_STEPS = stepsIn(10_000);

/** Where a run's sky comes from: the player's own choices and a new seed, the date, or a link. */
export type Mission = 'own' | 'daily' | Challenge;

/** The player's run, from its start until they leave its result. It sees that the run is logged and kept. */
export class CurrentRun implements Attempt {
  readonly start: Attempt['start'];
  readonly log: Attempt['log'];
  readonly live: LiveRun;
  result: RunResult | null = null;
  private checkpointStep: number;

  constructor(
    { start, log }: Attempt,
    private readonly keeper: Keeper,
    afterStep: (run: CurrentRun, events: readonly RunEvent[]) => void,
  ) {
    this.start = start;
    this.log = log;
    this.checkpointStep = log.run.step;
    this.live = new LiveRun(log.run, (events) => {
      this.keep(events);
      afterStep(this, events);
    });
  }

  get mission(): Mission {
    return this.start.rival ?? (this.start.kind === 'daily' ? 'daily' : 'own');
  }

  /** A tap that has lifted but not yet fired is a charge too. */
  dropCharge(): void {
    this.live.touch('cancel', this.log.run.trigger.aim);
  }

  /** The host may close a paused game. */
  pause(): void {
    this.dropCharge();
    this.keeper.hold(this);
  }

  leave(): void {
    if (!this.result) this.keeper.file(this);
  }

  private keep(events: readonly RunEvent[]): void {
    const { log } = this;
    const { run } = log;
    log.note(events);
    if (run.isOver) {
      this.result = resultOf(log, this.start);
      this.keeper.file(this);
    } else if (run.step >= this.checkpointStep + CHECKPOINT_STEPS && !run.trigger.isCharging) {
      // Between shots, where a slow write cannot spoil a release.
      this.checkpointStep = run.step;
      this.keeper.checkpoint(this);
    }
  }
}
