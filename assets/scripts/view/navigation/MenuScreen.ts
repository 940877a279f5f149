import { _decorator, UIOpacity } from 'cc';
import type { GamePart } from '../common/GameView';
import { MENU_DIMMING, playEntrance, playExit } from './entrance';
import { ScreenView } from './ScreenView';

const { ccclass, property } = _decorator;

/** A panel that comes up over the darkened field. A screen of only words and links needs no other script. */
@ccclass('MenuScreen')
export class MenuScreen<Needs extends GamePart = never> extends ScreenView<Needs> {
  @property(UIOpacity) private panel: UIOpacity = null!;

  get dimming(): number {
    return MENU_DIMMING;
  }

  animateIn(): void {
    playEntrance(this.panel, -this.game.router.seconds);
  }

  animateOut(): void {
    playExit(this.panel);
  }
}
