import { _decorator, Button } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { MenuScreen } from './MenuScreen';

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
