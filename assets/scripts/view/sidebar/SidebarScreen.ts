import { _decorator, Button } from 'cc';
import type { Game } from '../../app/game';
import type { ScreenName } from '../../app/navigation/router';
import { MenuScreen } from '../common/MenuScreen';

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
