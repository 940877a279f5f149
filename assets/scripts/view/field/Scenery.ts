import { _decorator, Sprite } from 'cc';
import { TURRET } from '../../core/field';
import { boxOf } from '../common/nodes';
import type { ThemeArt } from '../themes/ThemeArt';
import { FieldLayer } from './FieldLayer';

const { ccclass, property } = _decorator;

/** Gives the sky and the ground the theme's pictures. */
@ccclass('Scenery')
export class Scenery extends FieldLayer {
  @property(Sprite) private sky: Sprite = null!;
  @property(Sprite) private ground: Sprite = null!;

  private shown: ThemeArt | null = null;

  draw(): void {
    const { art, ground } = this;
    if (art === this.shown) return;
    this.shown = art;
    this.sky.spriteFrame = art.sky;
    ground.spriteFrame = art.ground;
    ground.node.setPosition(ground.node.position.x, art.groundRisePx - TURRET.y);
    boxOf(ground.node).height = art.groundHeightPx;
  }
}
