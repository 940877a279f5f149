import { TUNING } from '../tuning';
import type { Tuning } from '../tuning-types';

export type OreDifficulty = 'easy' | 'hard';

/** The save names these by place. */
export const ORE_DIFFICULTIES: readonly OreDifficulty[] = ['easy', 'hard'];

export interface Seam {
  readonly kinds: number;
  /** How many rocks each layer has, lowest first. In threes, they are the target. */
  readonly layers: readonly number[];
  readonly seconds: number;
  /** The dealer's own way through has at most this many unfinished threes in the tray. Above 3 it could overflow. */
  readonly openTriples: number;
}

export const SEAMS: Readonly<Record<OreDifficulty, Seam>> = {
  easy: { kinds: 5, layers: [17, 12, 7], seconds: 120, openTriples: 2 },
  hard: { kinds: 9, layers: [23, 20, 19, 16, 16, 14], seconds: 300, openTriples: 3 },
};

export const ORE_TUNING = {
  alike: 3,
  traySlots: 7,
  triplePoints: 100,
  /** For a three that a deeper shot finishes. */
  drilledPoints: 200,
  pointsPerSecondLeft: 5,
  /** The timer is red for this long. */
  urgentSeconds: 15,
  /** The lowest layer is a square of this many rocks a side, and each layer is set half a rock off the last. */
  pile: { side: 7, rockPx: 92, middleY: 590 },
} as const;

/** M and L take as long as in a run. A tap fires at once, and nothing fires by itself, so there is time to think. */
export const DRILL: Tuning = {
  ...TUNING,
  tiers: [
    { ...TUNING.tiers[0], holdMs: 0 },
    TUNING.tiers[1],
    TUNING.tiers[2],
    { ...TUNING.tiers[3], holdMs: Infinity },
  ],
  cooldownMs: 0,
};
