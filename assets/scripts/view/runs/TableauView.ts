import { _decorator, Component, easing, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Piece, Pose } from '../../app/runs/tableau';
import { progress, pulse } from '../common/motion';
import { boxOf, moveTo, tint } from '../common/nodes';
import { showEach } from '../common/pool';

const { ccclass, property } = _decorator;

const ARRIVAL_SECONDS = 0.7;
const FLOAT_PX = 10;
/** By how much of its width a fire swells. */
const SWELL = 0.08;

/** Draws a result's picture. */
@ccclass('TableauView')
export class TableauView extends Component {
  @property({ type: [Sprite], tooltip: 'Filled from the left. The last is copied for each further piece.' })
  private sprites: Sprite[] = [];

  private pieces: readonly Piece[] = [];

  /** A piece whose picture is not there is left out. */
  show(pieces: readonly Piece[], frameOf: (name: string) => SpriteFrame | null): void {
    const frameFor = ({ pictures }: Piece): SpriteFrame | null => pictures.map(frameOf).find(Boolean) ?? null;
    this.pieces = pieces.filter(frameFor);
    showEach(this.sprites, Sprite, this.pieces, (sprite, piece) => {
      const frame = (sprite.spriteFrame = frameFor(piece));
      if (!frame) return;
      // A filled sprite has no clear margins, so its anchor stands for the middle of the whole picture.
      const { rect, offset } = frame;
      boxOf(sprite.node).setContentSize(rect.width, rect.height);
      boxOf(sprite.node).setAnchorPoint(0.5 - offset.x / rect.width, 0.5 - offset.y / rect.height);
      sprite.fillStart = piece.half === 'right' ? 0.5 : 0;
      sprite.fillRange = piece.half ? 0.5 : 1;
    });
  }

  draw(seconds: number): void {
    this.pieces.forEach((piece, place) => {
      const sprite = this.sprites[place];
      if (!sprite?.spriteFrame) return;
      const { from, motion, height, colour = '#ffffff', delaySeconds = 0 } = piece;
      const left = 1 - easing.cubicOut(progress(seconds - delaySeconds, ARRIVAL_SECONDS));
      const now = (key: keyof Pose): number => piece[key] + left * ((from?.[key] ?? piece[key]) - piece[key]);
      // Pieces that lie in one place move together.
      const wave = (1 - left) * (pulse(seconds + piece.x / 90, motion === 'burn' ? 1.1 : 0.35) - 0.5);
      const size = sprite.spriteFrame.originalSize;
      const scale = (now('width') * (motion === 'burn' ? 1 + 2 * SWELL * wave : 1)) / size.width;
      moveTo(sprite.node, now('x'), now('y') + (motion === 'float' ? FLOAT_PX * wave : 0));
      sprite.node.setScale(scale, height ? height / size.height : scale, 1);
      sprite.node.angle = now('degrees');
      tint(sprite, colour, now('opacity'));
    });
  }
}
