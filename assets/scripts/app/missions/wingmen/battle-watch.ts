import type { ShareCard } from '../../../platform/contracts';
import type { Broadcast } from '../../play/activity';
import type { RunStepper } from '../../runs/run-stepper';
import type { Summary } from '../../runs/summary';
import type { CardStyle } from '../../sharing/card-layout';
import type { Sortie } from './sortie';
import type { SortieWording } from './sortie-wording';
import type { Wing } from './wing';
import { BATTLE_SCREEN } from './wingmen-screens';

/** The one sortie that fills the screen: its battle while it is out, and then its debrief. */
export class BattleWatch implements Broadcast {
  readonly screen = BATTLE_SCREEN;
  /** The pilot's craft is in its place. */
  readonly hidesTurret = true;
  summary: Summary | null = null;
  /** Since its battle ended. */
  outroSeconds = 0;

  constructor(
    readonly sortie: Sortie,
    readonly wing: Wing | null,
    private readonly wording: SortieWording,
  ) {}

  get live(): RunStepper | null {
    return this.wing?.live ?? null;
  }

  get standing(): string {
    return this.wording.standingOf(this.sortie);
  }

  card(style: CardStyle): ShareCard | null {
    const { sortie } = this;
    return sortie.report && this.wording.card(sortie, sortie.report, style);
  }
}
