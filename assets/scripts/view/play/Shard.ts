import { _decorator, easing, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Point } from '../../core/field';
import type { Brush } from '../common/brush';
import { Effect } from '../common/Effect';

const { ccclass, property } = _decorator;

/** A share of its life. */
const FADING_FROM = 0.7;

export interface Flight {
  readonly from: Point;
  readonly radians: number;
  readonly reachPx: number;
  readonly scale: number;
  readonly colour: string;
  readonly frame: SpriteFrame | null;
}

/** Pieces of rock or armour that tumble away. */
@ccclass('Shard')
export class Shard extends Effect<Flight> {
  @property(Sprite) private sprite: Sprite = null!;
  @property({ tooltip: 'Over its whole life' }) private spinDegrees = 0;
  @property private sinkPx = 0;

  protected draw(brush: Brush, { from, radians, reachPx, scale, colour, frame }: Flight, progress: number): void {
    const { root } = this;
    const sprite = this.pieceOf(this.sprite.node);
    const flownPx = reachPx * (0.3 + 0.7 * easing.cubicOut(progress));
    const sunkPx = this.sinkPx * progress * progress;
    root.placeInField(from.x + Math.cos(radians) * flownPx, from.y + Math.sin(radians) * flownPx + sunkPx);
    root.degrees = this.spinDegrees * (radians + progress);
    root.scaleTo(scale);
    sprite.show(frame);
    sprite.paint(colour, (1 - progress) / (1 - FADING_FROM));
    brush.draw(root);
  }
}
