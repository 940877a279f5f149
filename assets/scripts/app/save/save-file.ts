import type { Store } from '../../platform/contracts';
import { withBest } from './best-records';
import type { Original } from './carry-through';
import { joinedEntries } from './entries';
import { joinedHistory } from './history';
import { NEW_SAVE } from './save-data';
import type { SaveData } from './save-data';
import { formatSave, originalOf, parseSave, SAVE_VERSION } from './save-format';
import type { SaveCondition } from './save-format';

export const SAVE_KEY = 'charge-volley.save';
/** A second copy of the save. It stands in for the main key while that holds no whole save. */
export const COPY_KEY = `${SAVE_KEY}.v${SAVE_VERSION}`;
/** An older version plays into its own copy when it meets this one's save. Each write takes these in and empties them. */
const OLDER_COPY_KEYS = Array.from({ length: SAVE_VERSION - 1 }, (_, place) => `${SAVE_KEY}.v${place + 1}`);
/** Beside a save of this version or a later one, an older version's copy was therefore written after it. */
const FIRST_EMPTYING_VERSION = 6;
const DAMAGED_SLOTS = 20;

export type SaveTrouble = 'saveDamaged' | 'saveNewer' | 'saveFailed';
/** It can be applied more than once, so the second time must change nothing. */
export type SaveChange = (save: SaveData) => SaveData;
/** Is given a write that has failed, and tries it again with more room. Says whether it then worked. */
export type RoomMaker = (write: () => boolean, save: SaveData) => boolean;

interface Slot {
  readonly key: string;
  readonly text: string;
  readonly condition: SaveCondition | 'empty' | 'failed';
  readonly version?: number;
}

/**
 * The save in storage, and the changes that wait to be written. Every tab works the same way: it reads the stored
 * save, applies its own changes to that, and writes it back. A change waits until the write has been read back.
 */
export class SaveFile {
  /** The stored save with the waiting changes. */
  data: SaveData = NEW_SAVE;
  private stored: SaveData = NEW_SAVE;
  /** The whole save that `stored` was read from or written as, which need not be parsed again. */
  private last: Slot = { key: SAVE_KEY, text: '', condition: 'empty' };
  private original?: Original;
  private waiting: SaveChange[] = [];
  private isUnread = false;
  private isGathering = false;

  constructor(
    private readonly store: Store,
    private readonly report: (trouble: SaveTrouble) => void,
    private readonly makeRoom: RoomMaker = () => false,
  ) {
    const [main, copy] = this.load();
    if (main.condition === 'failed') report('saveFailed');
    if (main.condition === 'newer') report('saveNewer');
    if (main.condition === 'damaged') report('saveDamaged');
    if (main.condition === 'damaged' || copy.condition === 'damaged') this.update((save) => save);
  }

  get isWritten(): boolean {
    return this.waiting.length === 0;
  }

  /** The change holds in memory even if it cannot be written, and then the player is told. */
  update(change: SaveChange): void {
    this.waiting.push(change);
    if (this.isGathering) this.data = change(this.data);
    else this.writeOrReport();
  }

  /** Stores all the updates that `work` makes in one write, so that a kill keeps all of them or none. */
  together(work: () => void): void {
    this.isGathering = true;
    try {
      work();
    } finally {
      this.isGathering = false;
    }
    if (!this.isWritten) this.writeOrReport();
  }

  /** Does nothing unless a read or a write has failed. */
  retry(): void {
    if (!this.isWritten || this.isUnread) this.sync();
  }

  sync(): void {
    const [main, copy, older] = this.load();
    if (this.isWritten || this.isUnread) return;
    // The one that is not in use goes first, so that a write that is cut short always leaves a whole save.
    const slots = (main.condition === 'whole' ? [copy, main] : [main, copy]).filter((slot) =>
      this.mayReplace(slot, slot === main ? copy : main),
    );
    // With no whole save yet, one without the changes goes first, so that half of a change is never salvaged.
    const hasWhole = main.condition === 'whole' || copy.condition === 'whole';
    if (!hasWhole && slots.includes(copy) && !this.write(COPY_KEY, formatSave(this.stored))) return;
    const wanted = formatSave(this.data, this.original);
    if (slots.length === 0 || !slots.every((slot) => this.write(slot.key, wanted))) return;
    if (!older.every(({ key, condition }) => condition !== 'whole' || this.write(key, ''))) return;
    [this.stored, this.waiting] = [this.data, []];
    this.last = { key: SAVE_KEY, text: wanted, condition: 'whole', version: SAVE_VERSION };
  }

  private writeOrReport(): void {
    this.sync();
    if (!this.isWritten) this.report('saveFailed');
  }

  private load(): [main: Slot, copy: Slot, older: Slot[]] {
    const main = this.read(SAVE_KEY);
    const copy = this.read(COPY_KEY, main);
    const older = OLDER_COPY_KEYS.map((key) => this.read(key, main));
    const inUse = [main, copy].find(({ condition }) => condition === 'whole');
    if (inUse && inUse.text !== this.last.text) {
      [this.stored, this.last] = [parseSave(inUse.text).save, inUse];
      this.original = originalOf(inUse.text, this.stored);
    }
    const isOlderLater = (this.last.version ?? SAVE_VERSION) >= FIRST_EMPTYING_VERSION;
    for (const slot of older) this.takeIn(slot, inUse, isOlderLater && (!inUse || slot.condition === 'whole'));
    this.isUnread = main.condition === 'failed' || copy.condition === 'failed';
    // A copy is ahead of the save if a write was cut off between them. Damaged text may hold half of a change, so it
    // counts only if nothing is whole, and one that could not be read may be.
    const takesDamaged = !inUse && !this.isUnread;
    for (const slot of [main, copy]) if (takesDamaged || slot.condition !== 'damaged') this.takeIn(slot, inUse, !inUse);
    this.data = this.waiting.reduce((save, change) => change(save), this.stored);
    return [main, copy, older];
  }

  private takeIn({ text }: Slot, inUse: Slot | undefined, withSettings: boolean): void {
    if (text === '' || text === inUse?.text) return;
    const { save } = parseSave(text, this.stored);
    const entries = joinedEntries(this.stored.entries.concat(save.entries));
    const { records } = withBest(this.stored, save);
    this.stored = { ...(withSettings ? save : this.stored), ...joinedHistory(this.stored, save), records, entries };
  }

  /** Null if the host would not say. */
  private textAt(key: string): string | null {
    const stored = this.store.read(key);
    return stored.kind === 'text' ? stored.text : stored.kind === 'empty' ? '' : null;
  }

  private read(key: string, twin?: Slot): Slot {
    const text = this.textAt(key);
    if (!text) return { key, text: '', condition: text === null ? 'failed' : 'empty' };
    if (text === twin?.text) return { ...twin, key };
    if (text === this.last.text) return { ...this.last, key };
    const { condition, version } = parseSave(text);
    return { key, text, condition, version };
  }

  /** A host can report a write that it has only begun. */
  private write(key: string, text: string): boolean {
    const write = (): boolean => this.store.write(key, text) && this.textAt(key) === text;
    return write() || this.makeRoom(write, this.data);
  }

  /** Text that was not understood is set aside first, unless the other slot holds all that it can. */
  private mayReplace({ key, text, condition }: Slot, other: Slot): boolean {
    if (condition === 'whole' || condition === 'empty') return true;
    if (condition === 'newer' && key === SAVE_KEY) return false;
    return this.setAside(text) || (other.condition === 'whole' && (key === COPY_KEY || other.text.startsWith(text)));
  }

  private setAside(text: string): boolean {
    for (let slot = 1; slot <= DAMAGED_SLOTS; slot++) {
      const key = `${SAVE_KEY}.damaged.${slot}`;
      const held = this.textAt(key);
      if (held === '') return this.store.write(key, text);
      if (held === text) return true;
    }
    return false;
  }
}
