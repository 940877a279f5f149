import { joinedEntries } from '../save/entries';
import type { Entry } from '../save/entries';
import type { SaveData } from '../save/save-data';
import type { SaveFile } from '../save/save-file';

/** A mission's values, by key. */
export type Pages = Map<number, readonly number[]>;

/** One side mission's part of the save. */
export class Ledger {
  private readFrom: readonly Entry[] | null = null;
  private read: Pages = new Map();

  constructor(
    private readonly saveFile: SaveFile,
    private readonly owner: number,
  ) {}

  /** Each change to the save makes a new map. */
  get pages(): ReadonlyMap<number, readonly number[]> {
    const { data } = this.saveFile;
    if (data.entries !== this.readFrom) [this.readFrom, this.read] = [data.entries, this.pagesIn(data)];
    return this.read;
  }

  /** The change can be applied more than once, so the second time must change nothing. */
  update(change: (pages: Pages, save: SaveData) => void): void {
    const { owner } = this;
    this.saveFile.update((save) => {
      const pages = this.pagesIn(save);
      change(pages, save);
      const entries = save.entries.filter((entry) => entry.owner !== owner);
      pages.forEach((values, key) => entries.push({ owner, key, values }));
      return { ...save, entries: joinedEntries(entries) };
    });
  }

  private pagesIn({ entries }: SaveData): Pages {
    return new Map(entries.filter(({ owner }) => owner === this.owner).map(({ key, values }) => [key, values]));
  }
}
