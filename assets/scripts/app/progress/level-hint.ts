import { stepsIn } from '../../core/clock';
import type { Point } from '../../core/field';
import type { TierName } from '../../core/tuning-types';

/** A cue comes this long early, which is about what a player needs to act on it. */
export const REACTION_MS = 250;
export const REACTION_STEPS = stepsIn(REACTION_MS);

export interface ShotCue {
  readonly advice: 'hintWait' | 'hold' | 'release';
  readonly point: Point;
  readonly tier: TierName;
  /** In a puzzle that moves, it falls from 1 to 0 as the moment to press comes. */
  readonly waitShare: number;
}

export type HintCue = ShotCue | { readonly advice: 'restart' };

/** Shows a good shot while the player plays. It changes no result. */
export interface LevelHint {
  /** Once a frame, after the run's steps. */
  frame(): void;
  /** Null while there is nothing worth a shot. */
  cue(): HintCue | null;
}
