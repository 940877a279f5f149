import { _decorator, Component } from 'cc';
import type { Node } from 'cc';
import type { PictureSet } from '../bundles/picture-set';
import { Piece } from './piece';

const { ccclass } = _decorator;

/** On the root of a prefab that is drawn in a batch. Its nodes are read once, and say how all things of its kind look. */
@ccclass('Stencil')
export class Stencil extends Component {
  protected root: Piece = null!;
  protected art: PictureSet = null!;
  private readonly pieces = new Map<Node, Piece>();

  /** Before it first draws, and in any frame in which the pictures may have changed. */
  dress(art: PictureSet): void {
    if (art === this.art) return;
    if (this.pieces.size === 0) this.root = new Piece(this.node, this.pieces);
    this.root.dress((this.art = art));
  }

  protected pieceOf(node: Node): Piece {
    const piece = this.pieces.get(node);
    if (!piece) throw new Error(`A property of ${this.node.name} is bound to a node that is not under it.`);
    return piece;
  }
}
