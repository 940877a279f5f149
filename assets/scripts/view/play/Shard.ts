import { _decorator, easing, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Point } from '../../core/field';
import { Effect } from '../common/Effect';
import { fade, placeInField, scaleTo, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** A share of its life. */
const FADING_FROM = 0.7;

export interface Flight {
  readonly from: Point;
  readonly radians: number;
  readonly reachPx: number;
  readonly scale: number;
  readonly colour: string;
}

/** A piece of rock or armour that tumbles away. */
@ccclass('Shard')
export class Shard extends Effect {
  @property(Sprite) private sprite: Sprite = null!;
  @property({ tooltip: 'Over its whole life' }) private spinDegrees = 0;
  @property private sinkPx = 0;

  private flight: Flight = null!;

  launch(flight: Flight, frame: SpriteFrame | null): void {
    this.sprite.spriteFrame = frame;
    this.flight = flight;
    tint(this.sprite, flight.colour);
    scaleTo(this.node, flight.scale);
  }

  protected pose(progress: number): void {
    const { from, radians, reachPx } = this.flight;
    const flownPx = reachPx * (0.3 + 0.7 * easing.cubicOut(progress));
    const sunkPx = this.sinkPx * progress * progress;
    placeInField(this.node, from.x + Math.cos(radians) * flownPx, from.y + Math.sin(radians) * flownPx + sunkPx);
    this.node.angle = this.spinDegrees * (radians + progress);
    if (progress > FADING_FROM) fade(this.sprite, (1 - progress) / (1 - FADING_FROM));
  }
}
