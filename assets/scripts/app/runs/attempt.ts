import type { Challenge } from '../formats/challenge';
import type { RunKind } from '../formats/run-record';
import type { RunSetup } from '../rules/run-setup';
import type { BestRecord } from '../save/best-records';
import type { RunLog } from './run-log';

/** A run's setup, and how things stood when it began. The save can change under a run, so the run keeps its own. */
export interface RunStart extends RunSetup {
  readonly id: number;
  /** Since 1970. */
  readonly minute: number;
  readonly kind: RunKind;
  /** The challenge that it answers. */
  readonly rival: Challenge | null;
  readonly pointsBefore: number;
  /** For its mode and difficulty, or for the day's sky. */
  readonly recordBefore: BestRecord;
}

/** A run that the player is playing, or has just played. */
export interface Attempt {
  readonly start: RunStart;
  readonly log: RunLog;
}
