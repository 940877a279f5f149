import { _decorator, Component, Sprite, UIOpacity } from 'cc';
import { FRAME_PX } from '../../../app/missions/gridlock/grid-look';
import type { Grid } from '../../../core/gridlock/grid';
import { boxOf, scaleTo, toByte } from '../../common/nodes';
import { copyOf } from '../../common/pool';

const { ccclass, property } = _decorator;

/** What the meteors are held on: a plate for each cell, in a frame. Its origin is the grid's middle. */
@ccclass('Dock')
export class Dock extends Component {
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property({ type: Sprite, tooltip: 'Copied for each cell' }) private plate: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Sliced, and sized to the grid' }) private frame: Sprite = null!;

  private readonly plates: Sprite[] = [];

  fit({ columns, rows, pitchPx }: Grid): void {
    const { plates, frame } = this;
    while (plates.length < columns * rows) plates.push(copyOf(this.plate, Sprite));
    plates.forEach(({ node }, cell) => {
      node.active = cell < columns * rows;
      node.setPosition(
        ((cell % columns) - (columns - 1) / 2) * pitchPx,
        (Math.floor(cell / columns) - (rows - 1) / 2) * pitchPx,
      );
      // They overlap a little, so that no sky shows between them.
      boxOf(node).setContentSize(pitchPx + 1, pitchPx + 1);
    });
    // A sliced picture's corners are drawn pixel for pixel, so a sharper one is scaled down.
    const scale = FRAME_PX.side / (frame.spriteFrame?.originalSize.width ?? FRAME_PX.side);
    const around = (cells: number): number => (cells * pitchPx + 2 * FRAME_PX.rail - 2) / scale;
    scaleTo(frame.node, scale);
    boxOf(frame.node).setContentSize(around(columns), around(rows));
  }

  fade(opacity: number): void {
    if (this.opacity.opacity !== toByte(opacity)) this.opacity.opacity = toByte(opacity);
  }
}
