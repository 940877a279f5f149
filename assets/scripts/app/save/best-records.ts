import { DIFFICULTIES } from '../../core/difficulty';
import type { Difficulty } from '../../core/difficulty';
import { MODE_IDS } from '../../core/modes/all-modes';
import type { ModeId } from '../../core/modes/mode';
import { isBetterHit, NO_HIT } from '../../core/shot/scoring';
import type { Hit } from '../../core/shot/scoring';

export interface BestRecord {
  readonly score: number;
  readonly bestHit: Hit;
}

/** By mode, then difficulty: Easy outscores Hard, so they are never compared. */
export type Records = Readonly<Record<ModeId, Readonly<Record<Difficulty, BestRecord>>>>;

export const NO_RECORD: BestRecord = { score: 0, bestHit: NO_HIT };

export function recordOf(records: Records, mode: ModeId, difficulty: Difficulty): BestRecord {
  return records[mode]?.[difficulty] ?? NO_RECORD;
}

/** In any mode, on any difficulty. */
export function mostKillsInOneShot(records: Records): number {
  const ofMode = (mode: ModeId): number[] => DIFFICULTIES.map((one) => recordOf(records, mode, one).bestHit.kills);
  return Math.max(...MODE_IDS.map((mode) => Math.max(...ofMode(mode))));
}

export function recordsBy(recordFor: (mode: ModeId, difficulty: Difficulty) => BestRecord): Records {
  const of = (mode: ModeId): Records[ModeId] => ({
    easy: recordFor(mode, 'easy'),
    normal: recordFor(mode, 'normal'),
    hard: recordFor(mode, 'hard'),
  });
  return MODE_IDS.reduce((records, mode) => ({ ...records, [mode]: of(mode) }), {});
}

/** The save, with its records raised to the other's wherever those are better. */
export function withBest<T extends { readonly records: Records }>(save: T, other: { readonly records: Records }): T {
  const records = recordsBy((mode, difficulty) => {
    const own = recordOf(save.records, mode, difficulty);
    const { score, bestHit } = recordOf(other.records, mode, difficulty);
    const { kills, points } = isBetterHit(bestHit, own.bestHit) ? bestHit : own.bestHit;
    return { score: Math.max(own.score, score), bestHit: { kills, points } };
  });
  return { ...save, records };
}
