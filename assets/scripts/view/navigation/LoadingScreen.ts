import { _decorator, Label, Node, Sprite, UIOpacity } from 'cc';
import type { Wait } from '../../app/play/loading';
import { GameView } from '../common/GameView';
import { progress } from '../common/motion';
import { toByte } from '../common/nodes';
import { fillInTurn } from './fill-in-turn';

const { ccclass, property } = _decorator;

/** A shorter wait passes unseen, and does not flash on the screen. */
const UNSEEN_SECONDS = 0.15;
const FADE_SECONDS = 0.15;
const DEGREES_PER_SECOND = 60;

/** Covers the screens while a bundle loads. Its buttons call it through their click events. */
@ccclass('LoadingScreen')
export class LoadingScreen extends GameView<'loading' | 'notices' | 'platform' | 'router'> {
  @property(UIOpacity) private cover: UIOpacity = null!;
  @property({ type: Node, tooltip: 'Shown while it loads' }) private underWay: Node = null!;
  @property({ type: [Sprite], tooltip: 'They fill one after another' }) private fills: Sprite[] = [];
  @property({ type: Node, tooltip: 'Turns, to show that a slow load is still going' }) private spinner: Node = null!;
  @property(Label) private percent: Label = null!;
  @property({ type: Node, tooltip: 'Shown when it has failed' }) private failure: Node = null!;
  @property({ type: Node, tooltip: 'Shown if the game can go on without it' }) private cancelButton: Node = null!;

  draw({ progress: share, hasFailed, canCancel, seconds }: Wait): void {
    const opacity = progress(seconds - UNSEEN_SECONDS, FADE_SECONDS);
    this.cover.node.active = opacity > 0;
    this.cover.opacity = toByte(opacity);
    this.failure.active = hasFailed;
    this.cancelButton.active = canCancel;
    this.underWay.active = !this.failure.active;
    fillInTurn(this.fills, share);
    this.spinner.angle = -DEGREES_PER_SECOND * seconds;
    this.percent.string = `${Math.floor(100 * share)}%`;
  }

  retry(): void {
    this.press(() => this.game.loading.retry());
  }

  cancel(): void {
    this.press(() => this.game.loading.cancel());
  }

  /** The second tap of a double tap must not reach the screen beneath. */
  private press(action: () => void): void {
    this.guarded(action);
    this.game.router.touchLock.notePress(true);
  }
}
