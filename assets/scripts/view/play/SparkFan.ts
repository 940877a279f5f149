import { _decorator, easing, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import { Effect } from '../common/Effect';
import { boxOf, fade, placeInField, scaleTo, tint } from '../common/nodes';
import type { Flight } from './Shard';

const { ccclass, property } = _decorator;

/** One picture of several sparks, which fly apart as it grows. */
@ccclass('SparkFan')
export class SparkFan extends Effect {
  @property(Sprite) private sprite: Sprite = null!;

  private fullScale = 1;

  launch({ from, radians, reachPx, colour }: Flight, frame: SpriteFrame | null): void {
    this.sprite.spriteFrame = frame;
    this.fullScale = (2 * reachPx) / boxOf(this.node).width;
    this.node.angle = (radians * 180) / Math.PI;
    placeInField(this.node, from.x, from.y);
    tint(this.sprite, colour);
  }

  protected pose(progress: number): void {
    scaleTo(this.node, this.fullScale * (0.25 + 0.75 * easing.cubicOut(progress)));
    fade(this.sprite, 2 * (1 - progress));
  }
}
