import { _decorator, Component, easing, Label, Sprite } from 'cc';
import { pulse } from './motion';
import { fade, scaleTo } from './nodes';

const { ccclass, property } = _decorator;

const RIPPLE_SECONDS = 1.6;

/** The hand that asks for the touch that starts a run. */
@ccclass('Invitation')
export class Invitation extends Component {
  @property(Label) prompt: Label = null!;
  @property(Sprite) private ripple: Sprite = null!;

  draw(seconds: number): void {
    const spread = (seconds / RIPPLE_SECONDS) % 1;
    scaleTo(this.ripple.node, 0.5 + 0.5 * easing.cubicOut(spread));
    fade(this.ripple, 1 - spread);
    fade(this.prompt, 0.75 + 0.25 * pulse(seconds, 1 / RIPPLE_SECONDS));
  }
}
