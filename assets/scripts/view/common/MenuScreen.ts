import { _decorator, UIOpacity } from 'cc';
import { MENU_DIMMING, playEntrance } from './entrance';
import { ScreenView } from './ScreenView';

const { ccclass, property } = _decorator;

/** A panel that comes up over the darkened field. */
@ccclass('MenuScreen')
export class MenuScreen extends ScreenView {
  @property(UIOpacity) private panel: UIOpacity = null!;

  get dimming(): number {
    return MENU_DIMMING;
  }

  animateIn(): void {
    playEntrance(this.panel, -this.game.router.seconds);
  }
}
