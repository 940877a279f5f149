import type { PackedFrame } from '../pack-format';
import type { Quads } from '../quads';
import { ccclass } from './decorators';
import { Renderer } from './renderer';
import type { UITransform } from './ui';

const [SLICED, FILLED] = [1, 3];
const HORIZONTAL = 0;
const CUSTOM_SIZE = 0;

export class SpriteFrame {
  constructor(readonly packed: PackedFrame) {}
}

@ccclass('cc.Sprite')
export class Sprite extends Renderer {
  private readonly fillStart: number = 0;
  private filled = 0;
  private readonly type: number = 0;
  private readonly fillType: number = HORIZONTAL;
  private readonly sizeMode: number = 1;
  private frame: SpriteFrame | null = null;

  get spriteFrame(): SpriteFrame | null {
    return this.frame;
  }

  set spriteFrame(frame: SpriteFrame | null) {
    if (frame === this.frame) return;
    // A scene's own frame comes before the node is known, and keeps the saved size.
    if (frame && this.sizeMode !== CUSTOM_SIZE && this.node) {
      this.node.box?.setContentSize(frame.packed.rect[2], frame.packed.rect[3]);
    }
    this.frame = frame;
    this.isStale = true;
  }

  get fillRange(): number {
    return this.filled;
  }

  set fillRange(range: number) {
    if (range !== this.filled) this.isStale = true;
    this.filled = range;
  }

  shape(quads: Quads, box: UITransform): void {
    if (!this.frame) return;
    const { packed } = this.frame;
    if (this.type === SLICED) {
      drawSliced(quads, box, packed);
    } else if (this.type === FILLED) {
      const from = unit(Math.min(this.fillStart, this.fillStart + this.fillRange));
      const to = unit(Math.max(this.fillStart, this.fillStart + this.fillRange));
      if (this.fillType === HORIZONTAL) drawPart(quads, box, packed, from, 0, to, 1);
      else drawPart(quads, box, packed, 0, from, 1, to);
    } else {
      const { rect } = packed;
      const { width, height } = box.contentSize;
      const left = -box.anchorPoint.x * width;
      const bottom = -box.anchorPoint.y * height;
      quads.add(left, bottom, left + width, bottom + height, rect[0], rect[1], rect[0] + rect[2], rect[1] + rect[3]);
    }
  }
}

function unit(value: number): number {
  return Math.min(1, Math.max(0, value));
}

/** Draws the part between these shares of the box, counted from its bottom left. */
function drawPart(
  quads: Quads,
  box: UITransform,
  { rect }: PackedFrame,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
): void {
  const { left, bottom, width, height } = box;
  const { 0: u, 1: v, 2: uSpan, 3: vSpan } = rect;
  quads.add(
    left + x0 * width,
    bottom + y0 * height,
    left + x1 * width,
    bottom + y1 * height,
    u + x0 * uSpan,
    v + (1 - y1) * vSpan,
    u + x1 * uSpan,
    v + (1 - y0) * vSpan,
  );
}

/** The `index`th of the four cuts across a length with a border at each end. Borders that do not fit shrink. */
function cut(index: number, length: number, first: number, last: number): number {
  const fit = first + last > length ? length / (first + last) : 1;
  return index === 0 ? 0 : index === 1 ? first * fit : index === 2 ? length - last * fit : length;
}

function drawSliced(quads: Quads, box: UITransform, { rect, borders }: PackedFrame): void {
  const { 0: left, 1: top, 2: right, 3: bottom } = borders;
  const { left: boxLeft, width, height } = box;
  const boxTop = box.bottom + height;
  for (let row = 0; row < 3; row++) {
    const y0 = boxTop - cut(row, height, top, bottom);
    const y1 = boxTop - cut(row + 1, height, top, bottom);
    const v0 = rect[1] + cut(row, rect[3], top, bottom);
    const v1 = rect[1] + cut(row + 1, rect[3], top, bottom);
    for (let column = 0; column < 3; column++) {
      const x0 = boxLeft + cut(column, width, left, right);
      const x1 = boxLeft + cut(column + 1, width, left, right);
      if (x0 === x1) continue;
      const u0 = rect[0] + cut(column, rect[2], left, right);
      quads.add(x0, y1, x1, y0, u0, v0, rect[0] + cut(column + 1, rect[2], left, right), v1);
    }
  }
}
