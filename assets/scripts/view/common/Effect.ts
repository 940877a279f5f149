import { _decorator, Component } from 'cc';

const { ccclass, property } = _decorator;

/** Something short-lived whose whole look is a function of its age, so that pausing needs no work. */
@ccclass('Effect')
export class Effect extends Component {
  @property lifeSeconds = 0.5;

  private bornSeconds = 0;

  /** Draws it at this time. False once it is over. */
  showAt(seconds: number): boolean {
    const progress = (seconds - this.bornSeconds) / this.lifeSeconds;
    // One can be begun ahead of its time.
    this.node.active = progress >= 0;
    if (progress >= 0 && progress < 1) this.pose(progress);
    return progress < 1;
  }

  beginAt(seconds: number): this {
    this.bornSeconds = seconds;
    return this;
  }

  /** `progress` runs from 0 to 1 over its life. */
  protected pose(_progress: number): void {}
}
