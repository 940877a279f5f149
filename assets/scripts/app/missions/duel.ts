import type { Verdict } from '../formats/challenge';
import type { Summary } from '../runs/summary';
import type { Translate } from '../text/texts';

/** How a round went against the one on a card. */
export interface Duel {
  /** How far ahead it came, in any unit. */
  readonly lead: number;
  readonly line: string;
}

export function verdictOf({ lead }: Duel): Verdict {
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
}

export function withVerdict(summary: Summary, duel: Duel | undefined, text: Translate): Summary {
  if (!duel) return summary;
  const mood = verdictOf(duel);
  return { ...summary, heading: text(mood), mood, line: duel.line, isTriumph: mood === 'won' };
}
