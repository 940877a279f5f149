import { _decorator } from 'cc';
import type { Summary } from '../../app/runs/summary';
import { RewardFlight } from '../common/RewardFlight';
import { UnlockStrip } from '../progress/UnlockStrip';
import { BestHitPanel } from './BestHitPanel';
import { ResultFrame } from './ResultFrame';

const { ccclass, property } = _decorator;

/** The points set off while the score is still counting. */
const FLIGHT_START_SECONDS = 0.1;

/** The end of a run outside the campaign: its best hit, and the next weapon. */
@ccclass('ResultScreen')
export class ResultScreen extends ResultFrame<'lineup' | 'loadout' | 'replayViewer'> {
  @property(BestHitPanel) private bestHit: BestHitPanel = null!;
  @property(UnlockStrip) private unlock: UnlockStrip = null!;
  @property({ type: RewardFlight, tooltip: 'Takes the points to the next weapon' }) private flight: RewardFlight =
    null!;

  protected bind(): void {
    const { game } = this;
    super.bind();
    this.bestHit.bind();
    this.onClick(this.bestHit.button, () => game.replayViewer.open(game.lineup.run?.taped ?? null));
    this.onClick(this.unlock.button, () => {
      const unlock = this.summary?.run?.unlock;
      if (unlock) game.loadout.equip(unlock.weapon);
    });
  }

  protected showMiddle({ run }: Summary): void {
    this.bestHit.node.active = run !== undefined;
    if (run) this.bestHit.show(run, this.game.loadout, this);
  }

  protected drawMiddle({ run }: Summary, seconds: number): void {
    const { loadout, router } = this.game;
    if (run) this.bestHit.draw(seconds);
    const hasPoints = run?.unlock && run.score > 0;
    const landed = this.flight.draw(hasPoints ? seconds - FLIGHT_START_SECONDS : Infinity);
    this.unlock.draw(run, loadout.weapon, router.seconds, landed, this);
  }
}
