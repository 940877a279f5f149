import { _decorator, Button } from 'cc';
import { MenuScreen } from '../navigation/MenuScreen';

const { ccclass, property } = _decorator;

/** The way back to the title after an unexpected error. */
@ccclass('ErrorScreen')
export class ErrorScreen extends MenuScreen {
  @property(Button) private homeButton: Button = null!;

  protected bind(): void {
    const { game } = this;
    this.onClick(this.homeButton, () => game.router.reset());
  }
}
