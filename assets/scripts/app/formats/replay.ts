import type { TapeMark } from '../../core/tape';
import type { RunSetup } from '../rules/run-setup';

/** A run is its setup and its input. */
export interface Replay {
  /** Of the record that it belongs to. */
  readonly id: number;
  readonly setup: RunSetup;
  /** How far it was played. */
  readonly steps: number;
  /** Played again, it must come to this. */
  readonly score: number;
  readonly marks: readonly TapeMark[];
}
