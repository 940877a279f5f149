import { ORE_DIFFICULTIES } from '../../../core/ore/ore-tuning';
import type { OreDifficulty } from '../../../core/ore/ore-tuning';
import type { EntryStore } from '../../save/entry-store';

/** Below the id of any score. */
const KEY = 0;
/** Where a score names its top ten, this entry names none, so that no version of the game lists it. */
const NO_TOP_TEN = 99;

export function chosenDifficulty({ stored }: EntryStore): OreDifficulty {
  return ORE_DIFFICULTIES[stored.get(KEY)?.[2] ?? 0] ?? 'easy';
}

export function keepDifficulty(missionStore: EntryStore, difficulty: OreDifficulty): void {
  if (difficulty === chosenDifficulty(missionStore)) return;
  missionStore.update((stored) => {
    // The count of changes comes first, so that the later of two copies is kept.
    const [changes = 0, , was = 0] = stored.get(KEY) ?? [];
    const place = ORE_DIFFICULTIES.indexOf(difficulty);
    if (place !== was) stored.set(KEY, [changes + 1, NO_TOP_TEN, place]);
  });
}
