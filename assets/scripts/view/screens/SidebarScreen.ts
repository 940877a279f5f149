import { _decorator, Button } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { MenuScreen } from './MenuScreen';

const { ccclass, property } = _decorator;

/** Tells how to find the game again in the host's sidebar, before sending the player there. */
@ccclass('SidebarScreen')
export class SidebarScreen extends MenuScreen {
  @property(Button) private goButton: Button = null!;
  @property(Button) private laterButton: Button = null!;

  get screen(): ScreenName {
    return 'sidebar';
  }

  protected bind(game: Game): void {
    this.onClick(this.goButton, () => game.menus.visitSidebar());
    this.onClick(this.laterButton, () => game.goHome());
  }
}
