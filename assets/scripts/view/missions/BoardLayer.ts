import { _decorator, Node, Sprite } from 'cc';
import { FieldLayer } from '../common/FieldLayer';

const { ccclass, property } = _decorator;

/** No board comes nearer than this to the turret's row. */
const CLEAR_PX = 120;

/**
 * Holds the side missions' boards. A board has an atlas of its own, so it lies straight on the sky,
 * and all of the theme's pictures are drawn after it in one call.
 */
@ccclass('BoardLayer')
export class BoardLayer extends FieldLayer {
  @property({ type: [Node], tooltip: 'What lies between the sky and a board, and so is hidden during a round' })
  private behind: Node[] = [];
  @property({ type: Sprite, tooltip: "Filled from below. If it would cover a board, it ends at the turret's row." })
  private ground: Sprite = null!;

  private shown = { isRound: false, risePx: 0 };

  draw(): void {
    const { inField } = this.game.playfield;
    const isRound = inField !== null && inField.live === null;
    const { risePx, heightPx } = this.art.ground;
    if (isRound === this.shown.isRound && risePx === this.shown.risePx) return;
    this.shown = { isRound, risePx };
    for (const node of this.behind) node.active = !isRound;
    this.ground.fillRange = isRound && risePx > CLEAR_PX ? 1 - risePx / heightPx : 1;
  }
}
