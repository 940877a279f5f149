import { _decorator, Component, Label, Sprite, UIOpacity } from 'cc';
import { tint, toByte } from '../common/nodes';

const { ccclass, property } = _decorator;

const SHOWN_SECONDS = 2.4;
const FADE_SECONDS = 0.25;

/** An announcement across the field. */
@ccclass('Banner')
export class Banner extends Component {
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property(Sprite) private band: Sprite = null!;
  @property(Label) private heading: Label = null!;
  @property(Label) private detail: Label = null!;

  private fromSeconds = -Infinity;

  announce(heading: string, detail: string, colour: string, fromSeconds: number): void {
    this.heading.string = heading;
    this.detail.string = detail;
    tint(this.band, colour, 0.55);
    this.fromSeconds = fromSeconds;
  }

  clear(): void {
    this.fromSeconds = -Infinity;
  }

  /** It makes way for the count after a pause, which stands in the same place. */
  draw(seconds: number, isCounting: boolean): void {
    const age = seconds - this.fromSeconds;
    this.node.active = !isCounting && age >= 0 && age < SHOWN_SECONDS;
    this.opacity.opacity = toByte(Math.min(age, SHOWN_SECONDS - age) / FADE_SECONDS);
  }
}
