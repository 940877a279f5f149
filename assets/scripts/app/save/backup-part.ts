import type { Row } from '../formats/packed-table';
import { joinedEntries } from './entries';
import type { Entry } from './entries';
import type { EntryStore } from './entry-store';
import type { SaveData } from './save-data';

/** A table's columns are permanent. A later version adds one at the end, and it reads as 0 on an older card. */
interface Columns {
  /** The highest value of each column. A higher one is written as this, and a row that has one is not read. */
  readonly limits: Row;
  /** How many of the first columns must stay when the link has no room for all. Without it, every one must. */
  readonly vitalColumns?: number;
}

/** What one part of the game puts on a backup card, as a table, and how it takes that back. */
export interface BackupPart extends Columns {
  /** Names its section on the card, so it is never changed or used again. */
  readonly number: number;
  rowsOf(save: SaveData): Row[];
  /** It only adds, so the second time must change nothing. */
  withRows(save: SaveData, rows: readonly Row[]): SaveData;
}

/** The same, for a part that keeps its progress in entries. */
export interface EntryBackup extends Columns {
  rowsOf(stored: EntryStore['stored']): Row[];
  /** Each replaces the stored entry only if its values sort later. */
  entriesOf(row: Row, stored: EntryStore['stored']): Omit<Entry, 'owner'>[];
}

/** Its section has its owner's number. */
export function entryPart(owner: number, backup: EntryBackup): BackupPart {
  const { limits, vitalColumns } = backup;
  const storedIn = (entries: readonly Entry[]): Map<number, Row> =>
    new Map(entries.filter((entry) => entry.owner === owner).map(({ key, values }) => [key, values]));
  return {
    number: owner,
    limits,
    vitalColumns,
    rowsOf: ({ entries }) => backup.rowsOf(storedIn(entries)),
    withRows(save, rows) {
      const stored = storedIn(save.entries);
      const added: Entry[] = [];
      for (const row of rows) {
        for (const { key, values } of backup.entriesOf(row, stored)) {
          const rivals = [values, stored.get(key) ?? values].map((values) => ({ owner, key, values }));
          added.push({ owner, key, values });
          stored.set(key, joinedEntries(rivals)[0]?.values ?? values);
        }
      }
      return { ...save, entries: joinedEntries(save.entries.concat(added)) };
    },
  };
}
