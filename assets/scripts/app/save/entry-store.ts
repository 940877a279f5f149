import { joinedEntries } from './entries';
import type { Entry } from './entries';
import type { SaveData } from './save-data';
import type { SaveFile } from './save-file';

/** One owner's values, by key. */
export type StoredValues = Map<number, readonly number[]>;

/** The part of the save that is one side mission's, or the campaign's. */
export class EntryStore {
  private readFrom: readonly Entry[] | null = null;
  private read: StoredValues = new Map();

  constructor(
    private readonly saveFile: SaveFile,
    private readonly owner: number,
  ) {}

  /** Each change to the save makes a new map. */
  get stored(): ReadonlyMap<number, readonly number[]> {
    const { data } = this.saveFile;
    if (data.entries !== this.readFrom) [this.readFrom, this.read] = [data.entries, this.pagesIn(data)];
    return this.read;
  }

  /** The change can be applied more than once, so the second time must change nothing. */
  update(change: (stored: StoredValues, save: SaveData) => void): void {
    const { owner } = this;
    this.saveFile.update((save) => {
      const stored = this.pagesIn(save);
      change(stored, save);
      const entries = save.entries.filter((entry) => entry.owner !== owner);
      stored.forEach((values, key) => entries.push({ owner, key, values }));
      return { ...save, entries: joinedEntries(entries) };
    });
  }

  private pagesIn({ entries }: SaveData): StoredValues {
    return new Map(entries.filter(({ owner }) => owner === this.owner).map(({ key, values }) => [key, values]));
  }
}
