import { _decorator, Component, Node, Sprite, UIOpacity } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Gate } from '../../../core/escape/gates';
import { FIELD_WIDTH_PX } from '../../../core/field';
import { placeInField, tint, toByte } from '../../common/nodes';

const { ccclass, property } = _decorator;

/** On a wide screen a wall fades at the field's sides, so that everyone sees equally far. */
const FADE_PX = 70;

/** One wall of rocks and its gap. */
@ccclass('WallView')
export class WallView extends Component {
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property({ type: Node, tooltip: 'Its origin is the middle of the rock at the gap' }) private upper: Node = null!;
  @property({ type: Node, tooltip: 'Its origin is the middle of the rock at the gap' }) private lower: Node = null!;

  gate: Gate | null = null;

  build(gate: Gate, endRadiusPx: number, rock: SpriteFrame | null, colour: string): void {
    this.gate = gate;
    this.upper.setPosition(0, gate.gapPx / 2 + endRadiusPx);
    this.lower.setPosition(0, -gate.gapPx / 2 - endRadiusPx);
    for (const sprite of this.getComponentsInChildren(Sprite)) {
      sprite.spriteFrame = rock;
      tint(sprite, colour);
    }
  }

  draw(x: number): void {
    const outsidePx = Math.abs(x - FIELD_WIDTH_PX / 2) - FIELD_WIDTH_PX / 2;
    this.node.active = outsidePx < 2 * FADE_PX;
    placeInField(this.node, x, this.gate?.middleY ?? 0);
    this.opacity.opacity = toByte(2 - outsidePx / FADE_PX);
  }
}
