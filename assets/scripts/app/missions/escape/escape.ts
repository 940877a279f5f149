import type { Services } from '../../play/services';
import type { MissionStore } from '../mission-store';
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
    private readonly missionStore: MissionStore,
  ) {
    this.words = missionWords(ESCAPE_TEXTS, services);
  }

  get bestGates(): number {
    return this.missionStore.stored.get(BEST_KEY)?.[0] ?? 0;
  }

  get progress(): string {
    return this.bestGates > 0 ? this.words('progress', { gates: this.bestGates }) : '';
  }

  open(): void {
    this.services.playfield.play(new FlightRound(this, this.services));
  }

  keep(gates: number): void {
    if (gates > this.bestGates)
      this.missionStore.update((stored) => stored.set(BEST_KEY, [Math.max(gates, stored.get(BEST_KEY)?.[0] ?? 0)]));
  }
}

export const ESCAPE: MissionKind<Escape> = {
  name: 'escape',
  number: 3,
  texts: ESCAPE_TEXTS,
  sounds: [THRUST, GATE],
  screens: [{ id: 'escape.board', prefab: 'FlightBoard', layer: 'field' }],
  Mission: Escape,
};
