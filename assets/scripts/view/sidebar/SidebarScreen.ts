import { _decorator, Button } from 'cc';
import { visitSidebar } from '../../app/sidebar/visit-sidebar';
import { MenuScreen } from '../navigation/MenuScreen';

const { ccclass, property } = _decorator;

/** Tells how to find the game again in the host's sidebar, before sending the player there. */
@ccclass('SidebarScreen')
export class SidebarScreen extends MenuScreen<'notices' | 'platform'> {
  @property(Button) private goButton: Button = null!;
  @property(Button) private laterButton: Button = null!;

  protected bind(): void {
    const { game } = this;
    this.onClick(this.goButton, () => visitSidebar(game.platform, game.router, game.notices));
    this.onClick(this.laterButton, () => game.router.back());
  }
}
