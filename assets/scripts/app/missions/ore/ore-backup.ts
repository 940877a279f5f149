import { ORE_DIFFICULTIES } from '../../../core/ore/ore-tuning';
import type { Row } from '../../formats/packed-table';
import type { EntryBackup } from '../../save/backup-part';
import type { EntryStore } from '../../save/entry-store';

function bestIn(stored: EntryStore['stored'], difficulty: number): Row | undefined {
  return Array.from(stored.values())
    .filter(([, place]) => place === difficulty)
    .sort(([a = 0], [b = 0]) => b - a)[0];
}

/** A row for the best round of each difficulty, as it is stored: its score, difficulty, threes and time. */
export const ORE_BACKUP: EntryBackup = {
  limits: [99_999, ORE_DIFFICULTIES.length - 1, 999, 9999],
  rowsOf: (stored) =>
    ORE_DIFFICULTIES.map((_, place) => bestIn(stored, place)).filter((row): row is Row => row !== undefined),
  entriesOf(values, stored) {
    const [score = 0, difficulty = 0] = values;
    // A round's id is too long for the card, so a round comes back only as a new best, under a new id.
    const isNewBest = score > (bestIn(stored, difficulty)?.[0] ?? 0);
    return isNewBest ? [{ key: Math.max(0, ...Array.from(stored.keys())) + 1, values }] : [];
  },
};
