import { _decorator, Button } from 'cc';
import type { Game } from '../../app/game';
import type { ScreenName } from '../../app/navigation/router';
import { MenuScreen } from '../common/MenuScreen';

const { ccclass, property } = _decorator;

/** The way back to the title after an unexpected error. */
@ccclass('ErrorScreen')
export class ErrorScreen extends MenuScreen {
  @property(Button) private homeButton: Button = null!;

  get screen(): ScreenName {
    return 'error';
  }

  protected bind(game: Game): void {
    this.onClick(this.homeButton, () => game.goHome());
  }
}
