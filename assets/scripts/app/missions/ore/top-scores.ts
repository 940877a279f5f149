import { ORE_DIFFICULTIES } from '../../../core/ore/ore-tuning';
import type { OreDifficulty } from '../../../core/ore/ore-tuning';
import type { EntryStore } from '../../save/entry-store';
import { idAfter } from '../../save/new-id';

export const BOARD_PLACES = 10;

/** A round as the top ten lists it. */
export interface OreScore {
  readonly id: number;
  readonly score: number;
  readonly triples: number;
  /** 0 if it was lost. */
  readonly wonSeconds: number;
}

/** Best first, and the earlier of two that tie. */
function scoresIn(stored: EntryStore['stored'], difficulty: OreDifficulty): OreScore[] {
  const entries: OreScore[] = [];
  stored.forEach(([score = 0, place = 0, triples = 0, wonSeconds = 0], id) => {
    if (ORE_DIFFICULTIES[place] === difficulty) entries.push({ id, score, triples, wonSeconds });
  });
  return entries.sort((a, b) => b.score - a.score || a.id - b.id);
}

/** A top ten for each difficulty. */
export class TopScores {
  constructor(private readonly missionStore: EntryStore) {}

  top(difficulty: OreDifficulty): OreScore[] {
    return scoresIn(this.missionStore.stored, difficulty).slice(0, BOARD_PLACES);
  }

  newId(nowMs: number): number {
    return idAfter(Math.max(0, ...Array.from(this.missionStore.stored.keys())), nowMs);
  }

  withdraw(id: number): void {
    this.missionStore.update((stored) => stored.delete(id));
  }

  /** A round that is kept again holds one place. Gives its rank from 1, or 0 if it has none. */
  keep(difficulty: OreDifficulty, { id, score, triples, wonSeconds }: OreScore, isFinal: boolean): number {
    // A score that may yet be withdrawn pushes no other out for good.
    const places = BOARD_PLACES + (isFinal ? 0 : 1);
    this.missionStore.update((stored) => {
      if (score > (stored.get(id)?.[0] ?? 0))
        stored.set(id, [score, ORE_DIFFICULTIES.indexOf(difficulty), triples, wonSeconds]);
      for (const dropped of scoresIn(stored, difficulty).slice(places)) stored.delete(dropped.id);
    });
    return 1 + this.top(difficulty).findIndex((entry) => entry.id === id);
  }
}
