import { _decorator, Button, Label, Node, Sprite } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { boxOf, tint } from '../nodes';
import { ScreenView } from './ScreenView';

const { ccclass, property } = _decorator;

/** A replay's controls. The field and the HUD show it as they do a run. */
@ccclass('ReplayScreen')
export class ReplayScreen extends ScreenView {
  @property(Button) private backButton: Button = null!;
  @property(Button) private restartButton: Button = null!;
  @property(Button) private playButton: Button = null!;
  @property(Node) private playIcon: Node = null!;
  @property(Node) private pauseIcon: Node = null!;
  @property(Button) private speedButton: Button = null!;
  @property(Label) private speed: Label = null!;
  @property(Button) private bestButton: Button = null!;
  @property(Button) private shareButton: Button = null!;
  @property(Sprite) private progress: Sprite = null!;
  @property({ type: Node, tooltip: 'Where the best shot is on the bar' }) private bestMark: Node = null!;

  get screen(): ScreenName {
    return 'replay';
  }

  protected bind({ theatre, sharer }: Game): void {
    this.onClick(this.backButton, () => theatre.close());
    this.onClick(this.restartButton, () => theatre.press('restart'));
    this.onClick(this.playButton, () => theatre.press('togglePause'));
    this.onClick(this.speedButton, () => theatre.press('nextSpeed'));
    this.onClick(this.bestButton, () => theatre.press('showBestShot'));
    this.onClick(this.shareButton, () => sharer.share());
  }

  draw(): void {
    const { theatre, palette } = this.game;
    if (!theatre.showing) return;
    const { isPlaying, speed, live, replay, bestShotStep } = theatre.showing.playback;
    this.pauseIcon.active = isPlaying;
    this.playIcon.active = !isPlaying;
    this.speed.string = `${speed}×`;
    tint(this.speed, speed === 1 ? palette.text : palette.gold);
    const steps = Math.max(1, replay.steps);
    this.progress.fillRange = live.run.step / steps;
    this.bestButton.node.active = this.bestMark.active = bestShotStep !== null;
    this.bestMark.setPosition(((bestShotStep ?? 0) / steps - 0.5) * boxOf(this.progress.node).width, 0);
  }
}
