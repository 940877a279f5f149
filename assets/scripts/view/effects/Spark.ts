import { _decorator, easing, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Point } from '../../core/field';
import { fade, placeInField, pointAlong, tint } from '../common/nodes';
import { Effect } from './Effect';

const { ccclass, property } = _decorator;

/** A share of its life. */
const FADING_FROM = 0.6;

export interface Flight {
  readonly from: Point;
  readonly radians: number;
  readonly reachPx: number;
  readonly scale: number;
  readonly colour: string;
}

/** A fleck that flies out and dies away: a spark, or with some spin a shard of rock. */
@ccclass('Spark')
export class Spark extends Effect {
  @property(Sprite) private sprite: Sprite = null!;
  @property({ tooltip: 'Over its whole life; at 0 it points along its path' }) private spinDegrees = 0;
  @property private sinkPx = 0;

  private flight: Flight = null!;
  private cos = 0;
  private sin = 0;

  launch(flight: Flight, frame: SpriteFrame | null): void {
    this.sprite.spriteFrame = frame;
    this.flight = flight;
    this.cos = Math.cos(flight.radians);
    this.sin = Math.sin(flight.radians);
    pointAlong(this.node, { x: this.cos, y: this.sin });
    tint(this.sprite, flight.colour);
  }

  protected pose(progress: number): void {
    const { node } = this;
    const { from, radians, reachPx, scale } = this.flight;
    const flownPx = reachPx * (0.15 + 0.85 * easing.cubicOut(progress));
    placeInField(node, from.x + this.cos * flownPx, from.y + this.sin * flownPx + this.sinkPx * progress * progress);
    node.setScale(scale * (1 - 0.3 * progress), scale * (1 - 0.6 * progress), 1);
    if (this.spinDegrees !== 0) node.angle = this.spinDegrees * (radians + progress);
    if (progress > FADING_FROM) fade(this.sprite, (1 - progress) / (1 - FADING_FROM));
  }
}
