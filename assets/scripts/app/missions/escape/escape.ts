import { ESCAPE_TUNING } from '../../../core/escape/escape-tuning';
import type { CodeReader } from '../../formats/code';
import type { Services } from '../../play/services';
import { LAST_SEED } from '../../rules/run-setup';
import type { EntryStore } from '../../save/entry-store';
import { missionWords } from '../side-mission';
import type { Dare, MissionKind, MissionWords, SideMission } from '../side-mission';
import { BEST_KEY, ESCAPE_BACKUP } from './escape-backup';
import { ESCAPE_TEXTS } from './escape-texts';
import { FlightRound, GATE, THRUST } from './flight-round';
import type { FlightRival } from './flight-round';

/** The one-button flight. It has no screen before the pod, which hovers until the first tap. */
export class Escape implements SideMission {
  readonly words: MissionWords<typeof ESCAPE_TEXTS>;

  constructor(
    private readonly services: Services,
    private readonly missionStore: EntryStore,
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
    this.play();
  }

  play(rival?: FlightRival): void {
    this.services.playfield.play(new FlightRound(this, this.services, rival));
  }

  dareIn(deal: CodeReader): Dare {
    const { words } = this;
    const rival = { seed: deal.number(LAST_SEED), gates: deal.number(ESCAPE_TUNING.gates) };
    return {
      setup: words('setup'),
      figure: String(rival.gates),
      figureName: words('theirGates'),
      note: words('dare'),
      start: () => this.play(rival),
      rematch: () => this.play(),
    };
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
  screens: [
    { id: 'escape.board', prefab: 'FlightBoard', layer: 'field' },
    { id: 'escape.takeOff', prefab: 'TakeOff', layer: 'menu' },
  ],
  backup: ESCAPE_BACKUP,
  Mission: Escape,
};
