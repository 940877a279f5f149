import { _decorator, UIOpacity } from 'cc';
import { drawEntrance, MENU_DIMMING } from './entrance';
import { ScreenView } from './ScreenView';

const { ccclass, property } = _decorator;

/** For a pair of buttons: previous and next. */
export const TURNS = [-1, 1] as const;

/** A panel that comes up over the darkened field. */
@ccclass('MenuScreen')
export class MenuScreen extends ScreenView {
  @property(UIOpacity) private panel: UIOpacity = null!;

  get dimming(): number {
    return MENU_DIMMING;
  }

  draw(): void {
    drawEntrance(this.panel, this.game.flow.seconds);
  }
}
