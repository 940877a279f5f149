import { _decorator, easing, Sprite } from 'cc';
import type { Point } from '../../core/field';
import { boxOf, fade, placeInField, scaleTo, tint } from '../common/nodes';
import { Effect } from './Effect';

const { ccclass, property } = _decorator;

/** A flash and a ring that spreads from it. */
@ccclass('Blast')
export class Blast extends Effect {
  @property(Sprite) private fireball: Sprite = null!;
  @property(Sprite) private flash: Sprite = null!;
  @property(Sprite) private ring: Sprite = null!;

  burst(at: Point, radiusPx: number, colour: string): void {
    placeInField(this.node, at.x, at.y);
    scaleTo(this.node, (2 * radiusPx) / boxOf(this.node).width);
    tint(this.fireball, colour);
    tint(this.ring, colour);
  }

  protected pose(progress: number): void {
    const left = 1 - progress;
    scaleTo(this.fireball.node, 0.7 + 0.4 * easing.cubicOut(progress));
    fade(this.fireball, left * left);
    fade(this.flash, 1 - 2.5 * progress);
    scaleTo(this.ring.node, 0.3 + 0.7 * easing.cubicOut(progress));
    fade(this.ring, left * left);
  }
}
