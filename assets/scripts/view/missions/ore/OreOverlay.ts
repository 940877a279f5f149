import { _decorator, Button } from 'cc';
import { DigRound } from '../../../app/missions/ore/dig-round';
import { ORE } from '../../../app/missions/ore/ore';
import { ScreenView } from '../../navigation/ScreenView';

const { ccclass, property } = _decorator;

/** Adds the way to the top ten to the pause of a round. */
@ccclass('OreOverlay')
export class OreOverlay extends ScreenView<'missions' | 'playfield'> {
  @property(Button) private topButton: Button = null!;

  private get pausedRound(): DigRound | null {
    const { playfield, router } = this.game;
    return router.screen === 'pause' && playfield.activity instanceof DigRound ? playfield.activity : null;
  }

  protected bind(): void {
    const ore = this.game.missions.of(ORE);
    this.onClick(this.topButton, () => this.pausedRound && ore.showTopTen(this.pausedRound.difficulty));
  }

  open(): void {
    this.topButton.node.active = this.pausedRound !== null;
  }
}
