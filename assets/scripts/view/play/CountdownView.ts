import { _decorator, easing, Label, Sprite, UIOpacity } from 'cc';
import { COUNTDOWN_SECONDS } from '../../app/play/countdown';
import { progress } from '../common/motion';
import { scaleTo, tint, toByte } from '../common/nodes';
import { fillInTurn } from '../navigation/fill-in-turn';
import { ScreenView } from '../navigation/ScreenView';

const { ccclass, property } = _decorator;

/** Shares of one number's time. */
const LANDING_SHARE = 0.35;
const FADING_SHARE = 0.2;

/** The 3, 2, 1 after a pause. It is all light, so that it hides no meteor, and it takes no touches. */
@ccclass('CountdownView')
export class CountdownView extends ScreenView<'playfield'> {
  @property(UIOpacity) private dial: UIOpacity = null!;
  @property(Label) private number: Label = null!;
  @property({ type: [Sprite], tooltip: 'One runs down with each number' }) private arcs: Sprite[] = [];
  @property({ type: Sprite, tooltip: 'Bursts from each number as it lands' }) private flash: Sprite = null!;

  draw(): void {
    const { dial, number, arcs, flash, palette } = this;
    const { count, countShare, secondsLeft } = this.game.playfield.countdown;
    dial.node.active = count > 0;
    if (count === 0) return;
    const landed = progress(countShare, LANDING_SHARE);
    const colour = count === 1 ? palette.gold : palette.rim;
    number.string = String(count);
    scaleTo(number.node, 2.2 - 0.8 * easing.backOut(landed));
    tint(number, count === 1 ? palette.gold : palette.text, 0.3 + 0.7 * landed);
    fillInTurn(arcs, secondsLeft / COUNTDOWN_SECONDS);
    for (const arc of arcs) tint(arc, colour, 0.9);
    scaleTo(flash.node, 0.7 + 0.5 * easing.cubicOut(countShare));
    tint(flash, colour, 0.7 * (1 - countShare));
    const leaving = count === 1 ? 1 - progress(1 - countShare, FADING_SHARE) : 0;
    scaleTo(dial.node, 1 + 0.25 * leaving);
    dial.opacity = toByte(1 - leaving);
  }
}
