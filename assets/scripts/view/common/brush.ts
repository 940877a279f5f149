import type { Node } from 'cc';
import { PictureBatch } from './PictureBatch';
import type { QuadStore } from './PictureBatch';
import type { Piece } from './piece';

/** Draws pieces where they would be as children of one node. Their own opacity is all that fades them. */
export class Brush {
  private readonly batch: PictureBatch;
  private world: Node['worldMatrix'] = null!;

  constructor(
    private readonly node: Node,
    private readonly store: QuadStore,
    blend: 'paint' | 'light' = 'paint',
  ) {
    this.batch = node.addComponent(PictureBatch);
    if (blend === 'light') this.batch.shine();
  }

  draw(piece: Piece, opacity = 1): void {
    const { batch, store } = this;
    if (batch.turn !== store.turn) {
      batch.begin(store);
      this.world = this.node.worldMatrix;
    }
    const { m00, m01, m04, m05, m12, m13 } = this.world;
    piece.draw(batch, m00, m01, m04, m05, m12, m13, opacity);
  }
}
