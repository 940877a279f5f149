import { _decorator, Sprite } from 'cc';
import { TURRET } from '../../core/field';
import type { PictureSet } from '../bundles/picture-set';
import { FieldLayer } from '../common/FieldLayer';
import { boxOf } from '../common/nodes';

const { ccclass, property } = _decorator;

/** Gives the ground the theme's picture and shape. */
@ccclass('Scenery')
export class Scenery extends FieldLayer {
  @property(Sprite) private ground: Sprite = null!;

  private shown: PictureSet | null = null;

  draw(): void {
    const { art, ground } = this;
    if (art === this.shown) return;
    this.shown = art;
    ground.spriteFrame = art.named('ground');
    ground.node.setPosition(ground.node.position.x, art.ground.risePx - TURRET.y);
    boxOf(ground.node).height = art.ground.heightPx;
  }
}
