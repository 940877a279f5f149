import { _decorator, Button, Label, Node, Sprite } from 'cc';
import { boxOf, tint } from '../common/nodes';
import { ScreenView } from '../navigation/ScreenView';

const { ccclass, property } = _decorator;

/** A replay's controls. The field and the HUD show it as they do a run. */
@ccclass('ReplayScreen')
export class ReplayScreen extends ScreenView<'replayViewer' | 'sharer'> {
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

  protected bind(): void {
    const { router, replayViewer, sharer } = this.game;
    this.onClick(this.backButton, () => router.backAsLeft());
    this.onClick(this.restartButton, () => replayViewer.showing?.playback.restart());
    this.onClick(this.playButton, () => replayViewer.showing?.playback.togglePause());
    this.onClick(this.speedButton, () => replayViewer.showing?.playback.nextSpeed());
    this.onClick(this.bestButton, () => replayViewer.showing?.playback.showBestShot());
    this.onClick(this.shareButton, () => sharer.share());
    this.shareButton.node.active = sharer.canShare;
  }

  draw(): void {
    const { palette } = this;
    const { replayViewer } = this.game;
    if (!replayViewer.showing) return;
    const { isPlaying, speed, live, replay, bestShotStep } = replayViewer.showing.playback;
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
