import { _decorator, Component, easing } from 'cc';
import { progress } from './motion';

const { ccclass } = _decorator;

const SLIDE_SECONDS = 0.16;

/** Slides its node sideways to where it is sent, as the mark of a row of tabs or the knob of a switch. */
@ccclass('Slide')
export class Slide extends Component {
  private fromX = 0;
  private toX: number | null = null;
  private seconds = 0;

  /** The first time, it is there at once. */
  sendTo(x: number): void {
    if (x === this.toX) return;
    [this.fromX, this.toX, this.seconds] = [this.toX === null ? x : this.node.position.x, x, 0];
    this.node.setPosition(this.fromX, this.node.position.y);
  }

  protected update(frameSeconds: number): void {
    if (this.toX === null || this.seconds >= SLIDE_SECONDS) return;
    this.seconds += frameSeconds;
    const way = easing.cubicOut(progress(this.seconds, SLIDE_SECONDS));
    this.node.setPosition(this.fromX + way * (this.toX - this.fromX), this.node.position.y);
  }
}
