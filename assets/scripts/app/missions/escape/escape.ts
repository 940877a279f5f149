import type { Services } from '../../services';
import type { Ledger } from '../ledger';
import { missionWords } from '../side-mission';
import type { MissionKind, MissionWords, SideMission } from '../side-mission';
import { ESCAPE_TEXTS } from './escape-texts';
import { FlightRound, GATE, THRUST } from './flight-round';

const BEST_KEY = 0;

/** The one-button flight. It has no screen before the pod, which hovers until the first tap. */
export class Escape implements SideMission {
  readonly words: MissionWords<typeof ESCAPE_TEXTS>;

  constructor(
    private readonly services: Services,
    private readonly ledger: Ledger,
  ) {
    this.words = missionWords(ESCAPE_TEXTS, services);
  }

  get bestGates(): number {
    return this.ledger.pages.get(BEST_KEY)?.[0] ?? 0;
  }

  get progress(): string {
    return this.bestGates > 0 ? this.words('progress', { gates: this.bestGates }) : '';
  }

  open(): void {
    this.services.arena.play(new FlightRound(this, this.services));
  }

  keep(gates: number): void {
    if (gates > this.bestGates)
      this.ledger.update((pages) => pages.set(BEST_KEY, [Math.max(gates, pages.get(BEST_KEY)?.[0] ?? 0)]));
  }
}

export const ESCAPE: MissionKind<Escape> = {
  name: 'escape',
  number: 3,
  texts: ESCAPE_TEXTS,
  sounds: [THRUST, GATE],
  Mission: Escape,
};
