import { _decorator, Button, Label } from 'cc';
import { tint } from '../common/nodes';
import { MenuScreen } from '../navigation/MenuScreen';

const { ccclass, property } = _decorator;

@ccclass('PauseScreen')
export class PauseScreen extends MenuScreen<'inbox' | 'playfield' | 'runStarter'> {
  @property(Label) private standing: Label = null!;
  @property(Button) private resumeButton: Button = null!;
  @property(Button) private restartButton: Button = null!;
  @property(Button) private settingsButton: Button = null!;
  @property(Button) private homeButton: Button = null!;
  @property({ type: Label, tooltip: 'The home button leads to a challenge that is waiting' })
  private homeLabel: Label = null!;

  /** The player has chosen the challenge, and is asked whether it should end what they are playing. */
  private isAsking = false;

  protected bind(): void {
    const { game } = this;
    this.onClick(this.resumeButton, () => game.playfield.resume());
    this.onClick(this.restartButton, () => game.playfield.activity?.again());
    this.onClick(this.settingsButton, () => game.router.open('settings'));
    this.onClick(this.homeButton, () => {
      const exit = game.playfield.activity?.exit;
      if (game.inbox.isWaiting && !this.isAsking) this.isAsking = true;
      else if (game.inbox.isWaiting) game.runStarter.briefNextChallenge();
      else if (exit) exit.act();
      else game.router.reset();
    });
  }

  protected open(): void {
    this.isAsking = false;
  }

  draw(): void {
    const { palette, text } = this;
    const { playfield, inbox } = this.game;
    if (!playfield.activity) return;
    const { standing, exit } = playfield.activity;
    this.standing.string = this.isAsking ? text('endsThisRun') : standing;
    tint(this.standing, this.isAsking ? palette.gold : palette.quietText);
    const challengeLabel = text(this.isAsking ? 'endAndChallenge' : 'openChallenge');
    this.homeLabel.string = inbox.isWaiting ? challengeLabel : (exit?.label ?? text('home'));
    tint(this.homeLabel, inbox.isWaiting ? palette.gold : palette.text);
  }
}
