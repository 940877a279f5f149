import { _decorator, Button, Label } from 'cc';
import type { Game } from '../../app/game';
import type { ScreenName } from '../../app/navigation/router';
import { MenuScreen } from '../common/MenuScreen';
import { tint } from '../common/nodes';

const { ccclass, property } = _decorator;

@ccclass('PauseScreen')
export class PauseScreen extends MenuScreen {
  @property(Label) private standing: Label = null!;
  @property(Button) private resumeButton: Button = null!;
  @property(Button) private restartButton: Button = null!;
  @property(Button) private settingsButton: Button = null!;
  @property(Button) private homeButton: Button = null!;
  @property({ type: Label, tooltip: 'The home button leads to a challenge that is waiting' })
  private homeLabel: Label = null!;

  get screen(): ScreenName {
    return 'pause';
  }

  protected bind(game: Game): void {
    this.onClick(this.resumeButton, () => game.resume());
    this.onClick(this.restartButton, () => game.again());
    this.onClick(this.settingsButton, () => game.menus.openSettings());
    this.onClick(this.homeButton, () => {
      const exit = game.playfield.activity?.exit;
      if (game.inbox.isWaiting) game.openChallenge();
      else if (exit) game.act(exit);
      else game.goHome();
    });
  }

  draw(): void {
    const { playfield, inbox, palette, text } = this.game;
    if (!playfield.activity) return;
    const { standing, exit } = playfield.activity;
    this.standing.string = standing;
    this.homeLabel.string = inbox.isWaiting ? text('openChallenge') : (exit?.label ?? text('home'));
    tint(this.homeLabel, inbox.isWaiting ? palette.gold : palette.text);
  }
}
