import { _decorator, Component, easing, Label, Sprite } from 'cc';
import { boxOf, fade } from './nodes';

const { ccclass, property } = _decorator;

const RIPPLE_SECONDS = 1.6;
const RIPPLE_PX = 56;

/** The plate that asks for the touch that starts a run. It is no Button, since a touch anywhere does that. */
@ccclass('Invitation')
export class Invitation extends Component {
  @property(Label) prompt: Label = null!;
  @property({ type: Sprite, tooltip: "Spreads from this node's edge" }) private ripple: Sprite = null!;

  draw(seconds: number): void {
    const spread = easing.cubicOut((seconds / RIPPLE_SECONDS) % 1);
    const { width, height } = boxOf(this.node);
    boxOf(this.ripple.node).setContentSize(width + spread * RIPPLE_PX, height + spread * RIPPLE_PX);
    fade(this.ripple, 1 - spread);
  }
}
