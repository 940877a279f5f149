import { LEVELS } from '../../../core/gridlock/levels';
import type { EntryStore } from '../../save/entry-store';

export interface LevelRecord {
  /** 0 until it is won. */
  readonly stars: number;
  readonly steps: number;
}

/** A time is stored as what it leaves of this, so that a better one is a higher value. */
export const SLOWEST_STEPS = 900_000;

function recordIn([stars = 0, spareSteps = 0]: readonly number[] = []): LevelRecord {
  return { stars, steps: Math.max(0, SLOWEST_STEPS - spareSteps) };
}

/** More stars come first, and then a shorter time. */
export function isBetter(record: LevelRecord, other: LevelRecord): boolean {
  return record.stars === other.stars ? record.steps < other.steps : record.stars > other.stars;
}

/** The best try at each level, by its number from 1. */
export class LevelRecords {
  constructor(private readonly missionStore: EntryStore) {}

  get all(): LevelRecord[] {
    return LEVELS.map((_, place) => this.of(place + 1));
  }

  /** The furthest that can be played. */
  get frontier(): number {
    return Math.min(LEVELS.length, this.all.map(({ stars }) => stars > 0).lastIndexOf(true) + 2);
  }

  of(level: number): LevelRecord {
    return recordIn(this.missionStore.stored.get(level));
  }

  keep(level: number, record: LevelRecord): void {
    const values = [record.stars, Math.max(0, SLOWEST_STEPS - record.steps)];
    this.missionStore.update((stored) => {
      if (isBetter(record, recordIn(stored.get(level)))) stored.set(level, values);
    });
  }
}
