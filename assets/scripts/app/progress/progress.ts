import { LEVEL_IDS } from '../../core/campaign/sectors';
import { EntryStore } from '../save/entry-store';
import type { SaveFile } from '../save/save-file';

/** The side missions count from 1. */
export const OWNER = 0;
/**
 * Each fact about a level is an entry of its own. Two copies of an entry are never mixed, so one entry for all would
 * lose a star that only the other copy has. These numbers are permanent.
 */
const FACTS = { win: 0, secondStar: 1, thirdStar: 2, winOnHard: 3, losses: 4, hintedRun: 5 } as const;
const KEYS_PER_LEVEL = 8;
const LOSSES_FOR_HINT = 3;

/** For the win, for no miss, and for the goal. */
export type Stars = readonly [boolean, boolean, boolean];

export interface LevelProgress {
  /** Each is kept once it is earned, in whichever run. */
  readonly stars: Stars;
  /** Of its wins. */
  readonly bestScore: number;
  readonly isWonOnHard: boolean;
  readonly lossesInARow: number;
}

/** How a run of a level ended. With no first star, it was lost. */
export interface LevelTry {
  readonly runId: number;
  readonly stars: Stars;
  readonly score: number;
  readonly isOnHard: boolean;
}

export function starCount(stars: Stars): number {
  return stars.filter(Boolean).length;
}

export function keyOf(levelId: number, fact: keyof typeof FACTS): number {
  return levelId * KEYS_PER_LEVEL + FACTS[fact];
}

/** How far the player has come in the campaign, on any difficulty. It needs no bundle. */
export class Progress {
  private readonly store: EntryStore;
  /** Views ask for the total in every frame. */
  private counted = { stored: null as EntryStore['stored'] | null, stars: 0 };

  constructor(saveFile: SaveFile) {
    this.store = new EntryStore(saveFile, OWNER);
  }

  get totalStars(): number {
    const { stored } = this.store;
    if (stored !== this.counted.stored) this.counted = { stored, stars: this.starsIn(LEVEL_IDS) };
    return this.counted.stars;
  }

  /** The first that has not been won. Null once they all have. */
  get nextLevelId(): number | null {
    return LEVEL_IDS.find((id) => !this.isWon(id)) ?? null;
  }

  of(levelId: number): LevelProgress {
    const { stored } = this.store;
    const has = (fact: keyof typeof FACTS): boolean => stored.has(keyOf(levelId, fact));
    return {
      stars: [has('win'), has('secondStar'), has('thirdStar')],
      bestScore: stored.get(keyOf(levelId, 'win'))?.[0] ?? 0,
      isWonOnHard: has('winOnHard'),
      lossesInARow: stored.get(keyOf(levelId, 'losses'))?.[1] ?? 0,
    };
  }

  starsIn(levelIds: readonly number[]): number {
    return levelIds.reduce((sum, id) => sum + starCount(this.of(id).stars), 0);
  }

  offersHint(levelId: number): boolean {
    return this.of(levelId).lossesInARow >= LOSSES_FOR_HINT;
  }

  /** Whether this is the level's latest run with a hint. A checkpoint does not say so. */
  hasHint(levelId: number, runId: number): boolean {
    return this.store.stored.get(keyOf(levelId, 'hintedRun'))?.[0] === runId;
  }

  noteHint(levelId: number, runId: number): void {
    this.store.update((stored) => stored.set(keyOf(levelId, 'hintedRun'), [runId]));
  }

  /** A try that is given up counts as a loss. */
  enterRestart(levelId: number, runId: number): void {
    this.enter(levelId, { runId, stars: [false, false, false], score: 0, isOnHard: false });
  }

  isWon(levelId: number): boolean {
    return this.store.stored.has(keyOf(levelId, 'win'));
  }

  /** One that has been won stays open, even if a new level is put before it. */
  isOpen(levelId: number): boolean {
    const place = LEVEL_IDS.indexOf(levelId);
    return place === 0 || this.isWon(levelId) || (place > 0 && this.isWon(LEVEL_IDS[place - 1] ?? 0));
  }

  /** Entering the same try again changes nothing. */
  enter(levelId: number, { runId, stars: [isWon, second, third], score, isOnHard }: LevelTry): void {
    this.store.update((stored) => {
      const [winKey, lossesKey] = [keyOf(levelId, 'win'), keyOf(levelId, 'losses')];
      // The run's id goes first, so that of two copies the later count is kept.
      const [lastRunId = -1, losses = 0] = stored.get(lossesKey) ?? [];
      if (runId > lastRunId && (!isWon || losses > 0)) stored.set(lossesKey, [runId, isWon ? 0 : losses + 1]);
      if (!isWon) return;
      stored.set(winKey, [Math.max(score, stored.get(winKey)?.[0] ?? 0)]);
      if (second) stored.set(keyOf(levelId, 'secondStar'), []);
      if (third) stored.set(keyOf(levelId, 'thirdStar'), []);
      if (isOnHard) stored.set(keyOf(levelId, 'winOnHard'), []);
    });
  }
}
