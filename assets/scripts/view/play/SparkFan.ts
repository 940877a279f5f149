import { _decorator, easing, Sprite } from 'cc';
import type { Brush } from '../common/brush';
import { Effect } from '../common/Effect';
import type { Flight } from './Shard';

const { ccclass, property } = _decorator;

/** Pictures of several sparks each, which fly apart as the picture grows. */
@ccclass('SparkFan')
export class SparkFan extends Effect<Flight> {
  @property(Sprite) private sprite: Sprite = null!;

  protected draw(brush: Brush, { from, radians, reachPx, colour, frame }: Flight, progress: number): void {
    const { root } = this;
    const sprite = this.pieceOf(this.sprite.node);
    root.placeInField(from.x, from.y);
    root.degrees = (radians * 180) / Math.PI;
    root.scaleTo(((2 * reachPx) / root.width) * (0.25 + 0.75 * easing.cubicOut(progress)));
    sprite.show(frame);
    sprite.paint(colour, 2 * (1 - progress));
    brush.draw(root);
  }
}
