import type { Quads } from '../../render/quads';
import type { SpriteFrame } from '../assets/assets';
import { Rect } from '../math/boxes';
import { clamp01 } from '../math/scalars';
import { ccclass } from '../scene/classes';
import { watched } from '../scene/watched';
import { UIRenderer } from './renderer';
import { boxOf } from './ui-transform';

@ccclass('cc.Sprite')
export class Sprite extends UIRenderer {
  static readonly Type = { SIMPLE: 0, SLICED: 1, FILLED: 3 } as const;
  static readonly FillType = { HORIZONTAL: 0, VERTICAL: 1 } as const;
  static readonly SizeMode = { CUSTOM: 0, TRIMMED: 1, RAW: 2 } as const;

  @watched spriteFrame: SpriteFrame | null = null;
  @watched type: number = Sprite.Type.SIMPLE;
  @watched sizeMode: number = Sprite.SizeMode.TRIMMED;
  @watched fillType: number = Sprite.FillType.HORIZONTAL;
  @watched fillStart = 0;
  @watched fillRange = 0;
  /** Off, the clear margins that were cut off at import still take their room. */
  @watched trim = true;

  _changed(name: string): void {
    this._isStale = true;
    // A scene's own frame comes before the node is known, and keeps the saved size.
    if (!this.node || (name !== 'spriteFrame' && name !== 'sizeMode')) return;
    const { spriteFrame: frame, sizeMode } = this;
    if (frame && sizeMode !== Sprite.SizeMode.CUSTOM)
      boxOf(this.node).setContentSize(sizeMode === Sprite.SizeMode.RAW ? frame.originalSize : frame.rect);
  }

  _shape(quads: Quads): void {
    const { spriteFrame: frame } = this;
    if (!frame) return;
    const box = boxOf(this.node)._rect;
    quads.texture = frame.texture;
    if (this.type === Sprite.Type.SLICED) {
      drawSliced(quads, box, frame);
    } else if (this.type === Sprite.Type.FILLED) {
      const from = clamp01(Math.min(this.fillStart, this.fillStart + this.fillRange));
      const to = clamp01(Math.max(this.fillStart, this.fillStart + this.fillRange));
      if (this.fillType === Sprite.FillType.HORIZONTAL) drawPart(quads, box, frame, from, 0, to, 1);
      else drawPart(quads, box, frame, 0, from, 1, to);
    } else {
      drawPart(quads, this.trim ? box : withoutMargins(box, frame), frame, 0, 0, 1, 1);
    }
  }
}

function withoutMargins(box: Rect, { rect, originalSize, _trim: [left, , , bottom] }: SpriteFrame): Rect {
  const [across, up] = [box.width / originalSize.width, box.height / originalSize.height];
  return new Rect(box.x + left * across, box.y + bottom * up, rect.width * across, rect.height * up);
}

/** Draws the part between these shares of the box, counted from its bottom left. */
function drawPart(
  quads: Quads,
  box: Rect,
  { rect }: SpriteFrame,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
): void {
  quads.add(
    box.x + x0 * box.width,
    box.y + y0 * box.height,
    box.x + x1 * box.width,
    box.y + y1 * box.height,
    rect.x + x0 * rect.width,
    rect.y + (1 - y1) * rect.height,
    rect.x + x1 * rect.width,
    rect.y + (1 - y0) * rect.height,
  );
}

/** The `index`th of the four cuts across a length with a border at each end. Borders that do not fit shrink. */
function cut(index: number, length: number, first: number, last: number): number {
  const fit = first + last > length ? length / (first + last) : 1;
  return index === 0 ? 0 : index === 1 ? first * fit : index === 2 ? length - last * fit : length;
}

function drawSliced(quads: Quads, box: Rect, { rect, _borders }: SpriteFrame): void {
  const { 0: left, 1: top, 2: right, 3: bottom } = _borders;
  const boxTop = box.y + box.height;
  for (let row = 0; row < 3; row++) {
    const y0 = boxTop - cut(row, box.height, top, bottom);
    const y1 = boxTop - cut(row + 1, box.height, top, bottom);
    const v0 = rect.y + cut(row, rect.height, top, bottom);
    const v1 = rect.y + cut(row + 1, rect.height, top, bottom);
    for (let column = 0; column < 3; column++) {
      const x0 = box.x + cut(column, box.width, left, right);
      const x1 = box.x + cut(column + 1, box.width, left, right);
      if (x0 === x1) continue;
      const u0 = rect.x + cut(column, rect.width, left, right);
      quads.add(x0, y1, x1, y0, u0, v0, rect.x + cut(column + 1, rect.width, left, right), v1);
    }
  }
}
