import { _decorator, Component, Node, Sprite, UIOpacity } from 'cc';
import type { SpriteFrame } from 'cc';
import type { WallEnd } from '../../../app/missions/escape/wall-look';
import type { Gate } from '../../../core/escape/gates';
import { FIELD_WIDTH_PX } from '../../../core/field';
import { boxOf, fade, placeInField, tint, toByte } from '../../common/nodes';

const { ccclass, property } = _decorator;

/** On a wide screen a wall fades at the field's sides, so that everyone sees equally far. */
const FADE_PX = 70;
/** A wall ends here, behind the ground, so that it does not come out below it on a tall screen. */
const FOOT_Y = 1360;

/** One wall and its gap. */
@ccclass('WallView')
export class WallView extends Component {
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property({ type: Node, tooltip: 'Its origin is the middle of its round end' }) private upper: Node = null!;
  @property({ type: Node, tooltip: 'Its origin is the middle of its round end' }) private lower: Node = null!;
  @property({ type: [Sprite], tooltip: 'Filled from above' }) private lowerShafts: Sprite[] = [];
  @property(Sprite) private upperBeacon: Sprite = null!;
  @property(Sprite) private lowerBeacon: Sprite = null!;
  @property({ type: Sprite, tooltip: 'The light across the gap' }) private curtain: Sprite = null!;

  gate: Gate | null = null;

  build(gate: Gate, endRadiusPx: number, colour: string, beaconOf: (end: WallEnd) => SpriteFrame | null): void {
    this.gate = gate;
    this.upper.setPosition(0, gate.gapPx / 2 + endRadiusPx);
    this.lower.setPosition(0, -gate.gapPx / 2 - endRadiusPx);
    for (const shaft of this.lowerShafts) {
      const { height } = boxOf(shaft.node);
      const topY = gate.middleY - this.lower.position.y - shaft.node.position.y - height / 2;
      shaft.fillRange = Math.min(1, Math.max(0, (FOOT_Y - topY) / height));
      shaft.fillStart = 1 - shaft.fillRange;
    }
    this.upperBeacon.spriteFrame = beaconOf('upper');
    this.lowerBeacon.spriteFrame = beaconOf('lower');
    boxOf(this.curtain.node).height = gate.gapPx + 2 * endRadiusPx;
    tint(this.curtain, colour);
  }

  /** `light` is how brightly the gap is lit, from 0 to 1. */
  draw(x: number, light: number): void {
    const outsidePx = Math.abs(x - FIELD_WIDTH_PX / 2) - FIELD_WIDTH_PX / 2;
    this.node.active = outsidePx < 2 * FADE_PX;
    placeInField(this.node, x, this.gate?.middleY ?? 0);
    this.opacity.opacity = toByte(2 - outsidePx / FADE_PX);
    fade(this.curtain, light);
  }
}
