import type { Store } from '../../platform/contracts';
import { withBest } from '../records/best-records';
import { withHistory } from '../records/history';
import { joinedEntries } from './entries';
import { NEW_SAVE } from './save-data';
import type { SaveData } from './save-data';
import { formatSave, parseSave, SAVE_VERSION } from './save-format';
import type { SaveCondition } from './save-format';

export const SAVE_KEY = 'charge-volley.save';
/** The last good save of this version. It also takes the writes while the main key must be left alone. */
export const COPY_KEY = `${SAVE_KEY}.v${SAVE_VERSION}`;
/** An older version plays into its own copy when it meets this one's save. */
const OLDER_COPY_KEYS = Array.from({ length: SAVE_VERSION - 1 }, (_, place) => `${SAVE_KEY}.v${place + 1}`);
const DAMAGED_SLOTS = 20;

export type SaveTrouble = 'saveDamaged' | 'saveNewer' | 'saveFailed';
/** It can be applied more than once, so the second time must change nothing. */
export type SaveChange = (save: SaveData) => SaveData;

interface Slot {
  readonly key: string;
  readonly text: string;
  readonly condition: SaveCondition | 'empty' | 'failed';
}

/** The save in memory and in storage. It never writes over text that it has not understood or set aside. */
export class SaveFile {
  data: SaveData = NEW_SAVE;
  /** All that has been read or written. `data` is this, with the unwritten changes. */
  private stored: SaveData = NEW_SAVE;
  /** A whole save that `stored` is known to hold. */
  private knownText = '';
  private unwritten: SaveChange[] = [];
  private isUnread = false;

  constructor(
    private readonly store: Store,
    private readonly report: (trouble: SaveTrouble) => void,
  ) {
    for (const key of OLDER_COPY_KEYS) this.take(this.read(key));
    const [main, copy] = this.load();
    if (main.condition === 'failed') report('saveFailed');
    if (main.condition === 'newer') report('saveNewer');
    if (main.condition === 'damaged') report('saveDamaged');
    if (main.condition === 'damaged' || copy.condition === 'damaged') this.update((save) => save);
  }

  get isWritten(): boolean {
    return this.unwritten.length === 0;
  }

  /** The change holds in memory even if it cannot be written. */
  update(change: SaveChange): void {
    const failedBefore = this.unwritten.length > 0;
    this.unwritten.push(change);
    this.retry();
    if (this.unwritten.length > 0 && !failedBefore) this.report('saveFailed');
  }

  /** Does nothing unless a read or a write has failed. */
  retry(): void {
    if (!this.isWritten || this.isUnread) this.sync();
  }

  /** Reads before it writes: the first read may have failed, and another tab may have saved since. */
  sync(): void {
    const [main, copy] = this.load();
    if (this.isWritten) return;
    // What could not be read may hold settings that memory lacks.
    if (main.condition === 'failed' && copy.condition !== 'whole') return;
    // One after the other, so that a write that is cut short leaves the other whole.
    const wanted = formatSave(this.data);
    const copied = this.write(copy, wanted);
    const written = main.condition !== 'newer' && this.write(main, wanted);
    // The copy is read first whenever the main key holds something that is not this version's whole save.
    const copyIsEnough = main.condition === 'newer' || main.condition === 'damaged';
    if (written || (copied && copyIsEnough)) [this.stored, this.knownText, this.unwritten] = [this.data, wanted, []];
  }

  /** Takes each setting from the most trusted place that has it, and each record from where it is highest. */
  private load(): [main: Slot, copy: Slot] {
    const main = this.read(SAVE_KEY);
    const copy = this.read(COPY_KEY, main);
    if (copy.text !== main.text)
      for (const slot of main.condition === 'whole' ? [copy, main] : [main, copy]) this.take(slot);
    else if (main.text !== this.knownText) this.take(main);
    this.data = this.unwritten.reduce((save, change) => change(save), this.stored);
    this.isUnread = main.condition === 'failed';
    return [main, copy];
  }

  private take({ text, condition }: Slot): void {
    if (text === '') return;
    const { stored } = this;
    const { save } = parseSave(text, stored);
    const entries = joinedEntries(save.entries.concat(stored.entries));
    this.stored = { ...withHistory(withBest(save, stored), stored), entries };
    this.knownText = condition === 'whole' ? text : '';
  }

  /** A text that is known, or the same as `twin`'s, is not parsed again. */
  private read(key: string, twin?: Slot): Slot {
    const stored = this.store.read(key);
    if (stored.kind !== 'text') return { key, text: '', condition: stored.kind };
    const { text } = stored;
    if (text === this.knownText) return { key, text, condition: 'whole' };
    return { key, text, condition: (text === twin?.text ? twin : parseSave(text)).condition };
  }

  private write({ key, text, condition }: Slot, wanted: string): boolean {
    const isFree = condition === 'whole' || condition === 'empty' || (condition !== 'failed' && this.setAside(text));
    return isFree && (text === wanted || this.store.write(key, wanted));
  }

  private setAside(text: string): boolean {
    for (let slot = 1; slot <= DAMAGED_SLOTS; slot++) {
      const key = `${SAVE_KEY}.damaged.${slot}`;
      const held = this.store.read(key);
      if (held.kind === 'empty') return this.store.write(key, text);
      if (held.kind === 'text' && held.text === text) return true;
    }
    return false;
  }
}
