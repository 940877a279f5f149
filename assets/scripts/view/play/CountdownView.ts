import { _decorator, easing, Label, Node, Sprite, UIOpacity } from 'cc';
import { progress } from '../common/motion';
import { fade, scaleTo, tint, toByte } from '../common/nodes';
import { ScreenView } from '../navigation/ScreenView';

const { ccclass, property } = _decorator;

/** Shares of one number's time. */
const LANDING_SHARE = 0.35;
const FADING_SHARE = 0.2;

/** The 3, 2, 1 after a pause. It has no ground, so that it hides no meteor, and it takes no touches. */
@ccclass('CountdownView')
export class CountdownView extends ScreenView<'playfield'> {
  @property(UIOpacity) private dial: UIOpacity = null!;
  @property(Label) private number: Label = null!;
  @property({ type: Sprite, tooltip: 'Closes on the number during its time' }) private frame: Sprite = null!;
  @property({ type: [Node], tooltip: 'One goes out with each number' }) private pips: Node[] = [];

  draw(): void {
    const { dial, number, frame, pips, palette } = this;
    const { count, countShare } = this.game.playfield.countdown;
    dial.node.active = count > 0;
    if (count === 0) return;
    const landed = progress(countShare, LANDING_SHARE);
    number.string = String(count);
    scaleTo(number.node, 1.6 - 0.6 * easing.backOut(landed));
    tint(number, count === 1 ? palette.gold : palette.text, 0.3 + 0.7 * landed);
    scaleTo(frame.node, 1.5 - 0.5 * easing.cubicOut(countShare));
    fade(frame, landed);
    pips.forEach((pip, place) => (pip.active = place < count));
    dial.opacity = toByte(count === 1 ? progress(1 - countShare, FADING_SHARE) : 1);
  }
}
