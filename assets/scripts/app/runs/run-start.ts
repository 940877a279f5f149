import type { Challenge } from '../formats/challenge';
import type { CountsAs } from '../formats/run-record';
import type { RunSetup } from '../rules/run-setup';
import type { BestRecord } from '../save/best-records';

/** A run's setup, as its kind has chosen it. */
export interface RunPlan extends RunSetup {
  /** Since 1970. */
  readonly minute: number;
  readonly countsAs: CountsAs;
  /** The challenge that it answers. */
  readonly rival: Challenge | null;
}

/** A run's plan, and how things stood when it began. The save can change under a run, so the run keeps its own. */
export interface RunStart extends RunPlan {
  readonly id: number;
  readonly pointsBefore: number;
  /** The one that its kind gave it to beat. */
  readonly recordBefore: BestRecord;
}
