import { _decorator, Button, Label } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { tint } from '../nodes';
import { MenuScreen } from './MenuScreen';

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
      const exit = game.arena.activity?.exit;
      if (game.inbox.isWaiting) game.openChallenge();
      else if (exit) game.act(exit);
      else game.goHome();
    });
  }

  draw(): void {
    const { arena, inbox, palette, text } = this.game;
    if (!arena.activity) return;
    const { standing, exit } = arena.activity;
    this.standing.string = standing;
    this.homeLabel.string = inbox.isWaiting ? text('openChallenge') : (exit?.label ?? text('home'));
    tint(this.homeLabel, inbox.isWaiting ? palette.gold : palette.text);
  }
}
