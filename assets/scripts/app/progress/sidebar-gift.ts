import { EntryStore } from '../save/entry-store';
import type { SaveFile } from '../save/save-file';

/** Far above the side missions' numbers. It is permanent, as the key is. */
export const OWNER = 1000;
export const KEY = 0;
/** The save holds a place in this list, and keeps the later of two. */
export const STAGES = ['offered', 'earned', 'claimed'] as const;

export type GiftStage = (typeof STAGES)[number];

/** How far the player has come with the skin for returning by Douyin's sidebar. */
export class SidebarGift {
  private readonly store: EntryStore;

  constructor(saveFile: SaveFile) {
    this.store = new EntryStore(saveFile, OWNER);
  }

  get stage(): GiftStage {
    return STAGES[this.store.stored.get(KEY)?.[0] ?? 0] ?? 'claimed';
  }

  /** It never goes back. */
  advanceTo(stage: GiftStage): void {
    const place = STAGES.indexOf(stage);
    if (place > STAGES.indexOf(this.stage))
      this.store.update((stored) => stored.set(KEY, [Math.max(place, stored.get(KEY)?.[0] ?? 0)]));
  }
}
