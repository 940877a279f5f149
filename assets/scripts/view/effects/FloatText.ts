import { _decorator, easing, Label } from 'cc';
import { clamp, FIELD_WIDTH_PX } from '../../core/field';
import type { Point } from '../../core/field';
import { placeInField, scaleTo, tint } from '../common/nodes';
import { Effect } from './Effect';

const { ccclass, property } = _decorator;

/** Half of a character's usual width, as a share of the font size. */
const HALF_CHARACTER = 0.3;

export interface Message {
  readonly text: string;
  readonly at: Point;
  readonly colour: string;
  readonly scale: number;
}

/** A few characters that pop up, rise and fade. */
@ccclass('FloatText')
export class FloatText extends Effect {
  @property(Label) private label: Label = null!;
  @property private risePx = 70;

  private message: Message = null!;

  say(message: Message): void {
    this.message = message;
    this.label.string = message.text;
  }

  protected pose(progress: number): void {
    const { text, at, colour, scale } = this.message;
    const marginPx = (text.length + 2) * HALF_CHARACTER * this.label.fontSize * scale;
    const y = Math.max(at.y, 2 * this.risePx) - this.risePx * easing.cubicOut(progress);
    placeInField(this.node, clamp(at.x, marginPx, FIELD_WIDTH_PX - marginPx), y);
    scaleTo(this.node, scale * (0.5 + 0.5 * easing.backOut(Math.min(1, progress * 5))));
    tint(this.label, colour, 3.5 * (1 - progress));
  }
}
