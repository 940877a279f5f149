// Runs beside the game. It draws what the field's batches would, with an ordinary node and Sprite for each piece.
import { bootIn } from '../hosts/sight';

const BLEND_ONE = 1;

function nodeOf(piece, Node, isLight: boolean) {
  const { sprite: model, picture, tint } = piece;
  const node = Object.assign(new Node(), { active: piece.isShown, angle: piece.degrees });
  node.setPosition(piece.x, piece.y);
  node.setScale(piece.scaleX, piece.scaleY, 1);
  const box = node.addComponent('cc.UITransform');
  node.addComponent('cc.UIOpacity').opacity = Math.round(255 * Math.min(1, Math.max(0, piece.opacity)));
  if (picture) {
    const { type, trim, fillType, fillStart } = model;
    const sprite = node.addComponent('cc.Sprite');
    if (isLight) sprite._dstBlendFactor = BLEND_ONE;
    Object.assign(sprite, { sizeMode: 0, spriteFrame: picture.frame, type, trim, fillType, fillStart });
    sprite.fillRange = piece.fillRange;
    sprite.color = sprite.color
      .clone()
      .set(...[tint.red, tint.green, tint.blue, 1].map((part) => Math.round(255 * part)));
  }
  box.setContentSize(piece.width, piece.height);
  box.setAnchorPoint(piece.anchorX, piece.anchorY);
  for (const child of piece.children) node.addChild(nodeOf(child, Node, isLight));
  return node;
}

/** Paints one frame so. Gives the names of the batches that had something to draw. */
export function paintAsSprites(cc, paint: () => void) {
  const brushes = Object.getPrototypeOf(bootIn(cc).world.starfield.brush);
  const { draw } = brushes;
  const made = [];
  brushes.draw = function (piece, opacity = 1) {
    const holder = new this.node.constructor();
    holder.addComponent('cc.UITransform');
    holder.addComponent('cc.UIOpacity').opacity = Math.round(255 * opacity);
    holder.addChild(nodeOf(piece, this.node.constructor, this.batch._dstBlendFactor === BLEND_ONE));
    for (const { node } of holder.getComponentsInChildren('cc.UITransform')) node.layer = this.node.layer;
    this.node.addChild(holder);
    made.push(holder);
  };
  paint();
  brushes.draw = draw;
  const layers = [...new Set(made.map(({ parent }) => parent.name))];
  for (const holder of made) Object.assign(holder, { active: false }).destroy();
  return layers;
}
