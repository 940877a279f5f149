import type { ShareCard } from '../../../platform/contracts';
import type { Broadcast } from '../../activity';
import type { CardStyle } from '../../card/card-layout';
import type { LiveRun } from '../../live-run';
import type { Summary } from '../../summary';
import type { Clerk } from './clerk';
import type { Sortie } from './sortie';
import type { Wing } from './wing';

export const BATTLE_SCREEN = 'wingmen.battle';

/** The one sortie that fills the screen: its battle while it is out, and then its debrief. */
export class BattleWatch implements Broadcast {
  readonly screen = BATTLE_SCREEN;
  summary: Summary | null = null;
  /** Since its battle ended. */
  outroSeconds = 0;

  constructor(
    readonly sortie: Sortie,
    readonly wing: Wing | null,
    private readonly clerk: Clerk,
  ) {}

  get live(): LiveRun | null {
    return this.wing?.live ?? null;
  }

  get standing(): string {
    return this.clerk.callsignOf(this.sortie);
  }

  card(style: CardStyle): ShareCard | null {
    const { sortie } = this;
    return sortie.report && this.clerk.card(sortie, sortie.report, style);
  }
}
