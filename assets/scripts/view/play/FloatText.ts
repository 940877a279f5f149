import { _decorator, Component, easing, Label } from 'cc';
import { textWidthPx } from '../../app/play/clear-spots';
import type { Patch } from '../../app/play/clear-spots';
import type { WordsEffect } from '../../app/play/field-effect';
import type { Point } from '../../core/field';
import { fade, placeInField, scaleTo, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** Shares of its life. */
const POPPING_UNTIL = 0.2;
const FADING_FROM = 0.7;

/** A few characters that pop up, rise and fade. */
@ccclass('FloatText')
export class FloatText extends Component {
  @property lifeSeconds = 0.95;
  @property(Label) private label: Label = null!;
  @property private risePx = 24;

  private middle: Point = null!;
  private scale = 1;
  private lifeShare = 1;
  private bornSeconds = -Infinity;

  /** All that it would pass over. */
  patchOf({ text, at, scale }: WordsEffect): Patch {
    const fontPx = this.label.fontSize * scale;
    return { ...at, halfWidthPx: textWidthPx(text, fontPx) / 2 + 6, halfHeightPx: (fontPx + this.risePx) / 2 };
  }

  say({ text, colour, scale, lifeShare = 1 }: WordsEffect, middle: Point, bornSeconds: number): void {
    this.bornSeconds = bornSeconds;
    this.lifeShare = lifeShare;
    this.label.string = text;
    this.middle = middle;
    this.scale = scale;
    tint(this.label, colour);
  }

  /** Draws it at this time, which may be before it is due. False once it is over. */
  showAt(seconds: number): boolean {
    const progress = (seconds - this.bornSeconds) / (this.lifeShare * this.lifeSeconds);
    this.node.active = progress >= 0;
    if (progress >= 0 && progress < 1) this.pose(progress);
    return progress < 1;
  }

  /** For one that has found no place. */
  drop(): void {
    this.bornSeconds = -Infinity;
  }

  private pose(progress: number): void {
    const { x, y } = this.middle;
    placeInField(this.node, x, y + this.risePx * (0.5 - easing.cubicOut(progress)));
    scaleTo(this.node, this.scale * (0.5 + 0.5 * easing.backOut(Math.min(1, progress / POPPING_UNTIL))));
    if (progress > FADING_FROM) fade(this.label, (1 - progress) / (1 - FADING_FROM));
  }
}
