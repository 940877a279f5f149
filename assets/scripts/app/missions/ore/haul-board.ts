import { ORE_DIFFICULTIES } from '../../../core/ore/ore-tuning';
import type { OreDifficulty } from '../../../core/ore/ore-tuning';
import type { Ledger } from '../ledger';

export const BOARD_PLACES = 10;

/** A round as the top ten lists it. */
export interface Haul {
  readonly id: number;
  readonly score: number;
  readonly triples: number;
  /** 0 if it was lost. */
  readonly wonSeconds: number;
}

/** Best first, and the earlier of two that tie. */
function haulsIn(pages: Ledger['pages'], difficulty: OreDifficulty): Haul[] {
  const hauls: Haul[] = [];
  pages.forEach(([score = 0, place = 0, triples = 0, wonSeconds = 0], id) => {
    if (ORE_DIFFICULTIES[place] === difficulty) hauls.push({ id, score, triples, wonSeconds });
  });
  return hauls.sort((a, b) => b.score - a.score || a.id - b.id);
}

/** A top ten for each difficulty. */
export class HaulBoard {
  constructor(private readonly ledger: Ledger) {}

  top(difficulty: OreDifficulty): Haul[] {
    return haulsIn(this.ledger.pages, difficulty).slice(0, BOARD_PLACES);
  }

  /** Gives its rank from 1, or 0 if it has none. */
  keep(difficulty: OreDifficulty, { score, triples, wonSeconds }: Omit<Haul, 'id'>, nowMs: number): number {
    if (score === 0) return 0;
    // Later rounds have higher ids, whatever the clock does.
    const id = Math.max(Math.floor(nowMs), 1 + Math.max(0, ...Array.from(this.ledger.pages.keys())));
    this.ledger.update((pages) => {
      pages.set(id, [score, ORE_DIFFICULTIES.indexOf(difficulty), triples, wonSeconds]);
      for (const dropped of haulsIn(pages, difficulty).slice(BOARD_PLACES)) pages.delete(dropped.id);
    });
    return 1 + this.top(difficulty).findIndex((haul) => haul.id === id);
  }
}
