import { _decorator, easing, Sprite } from 'cc';
import type { BlastEffect } from '../../app/play/field-effect';
import { lit } from '../../app/themes/colour';
import { Effect } from '../common/Effect';
import { boxOf, fade, placeInField, scaleTo, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** A larger blast keeps the flare of one of this radius, which would else hide what it has hit. */
const WIDEST_FLARE_PX = 170;

/** A flare, a ring that spreads, or both of them round a ball of fire. */
@ccclass('Blast')
export class Blast extends Effect {
  @property(Sprite) private glow: Sprite = null!;
  @property(Sprite) private fireball: Sprite = null!;
  @property(Sprite) private flash: Sprite = null!;
  @property(Sprite) private ring: Sprite = null!;

  burst({ kind, at, radiusPx, colour }: BlastEffect): void {
    placeInField(this.node, at.x, at.y);
    scaleTo(this.node, (2 * radiusPx) / boxOf(this.node).width);
    scaleTo(this.flash.node, Math.min(1, WIDEST_FLARE_PX / radiusPx));
    tint(this.glow, colour);
    tint(this.ring, colour);
    tint(this.flash, lit(colour, 0.85));
    this.ring.node.active = kind !== 'flare';
    this.fireball.node.active = kind === 'fire';
    // No two look alike.
    this.fireball.node.angle = 7 * at.x + 3 * at.y;
  }

  protected pose(progress: number): void {
    const [left, spread] = [1 - progress, easing.cubicOut(progress)];
    fade(this.glow, 0.9 * left * left * left);
    const glare = 1.4 - 3.5 * progress;
    this.flash.node.active = glare > 0;
    fade(this.flash, glare);
    if (!this.ring.node.active) return;
    scaleTo(this.ring.node, 0.3 + 0.7 * spread);
    fade(this.ring, 1 - spread);
    if (!this.fireball.node.active) return;
    scaleTo(this.fireball.node, 0.55 + 0.45 * spread);
    fade(this.fireball, 2 * left * left * left);
  }
}
