import { rectAround } from './boxes';
import type { Rect } from './boxes';
import { Vec2 } from './vec2';
import type { XY } from './vec2';

/** Maps (x, y) to (a x + c y + tx, b x + d y + ty). */
export class Affine {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  tx = 0;
  ty = 0;

  /** Becomes `parent`, which may be itself, followed by a node's own move, turn and scale. */
  setChild(parent: Affine, position: XY, degrees: number, scale: XY): this {
    const { a, b, c, d, tx, ty } = parent;
    if (degrees === 0) {
      this.a = a * scale.x;
      this.b = b * scale.x;
      this.c = c * scale.y;
      this.d = d * scale.y;
    } else {
      const radians = (degrees * Math.PI) / 180;
      const cos = Math.cos(radians);
      const sin = Math.sin(radians);
      this.a = (a * cos + c * sin) * scale.x;
      this.b = (b * cos + d * sin) * scale.x;
      this.c = (c * cos - a * sin) * scale.y;
      this.d = (d * cos - b * sin) * scale.y;
    }
    this.tx = a * position.x + c * position.y + tx;
    this.ty = b * position.x + d * position.y + ty;
    return this;
  }

  /** The local point that maps to this one. */
  invert({ x, y }: XY): Vec2 {
    const determinant = this.a * this.d - this.b * this.c;
    const [dx, dy] = [x - this.tx, y - this.ty];
    return new Vec2((this.d * dx - this.c * dy) / determinant, (this.a * dy - this.b * dx) / determinant);
  }

  apply({ x, y }: XY): Vec2 {
    return new Vec2(this.a * x + this.c * y + this.tx, this.b * x + this.d * y + this.ty);
  }

  /** The upright box round what this makes of a box. */
  enclose({ xMin, yMin, xMax, yMax }: Rect): Rect {
    const corners = [new Vec2(xMin, yMin), new Vec2(xMax, yMin), new Vec2(xMin, yMax), new Vec2(xMax, yMax)];
    return rectAround(corners.map((corner) => this.apply(corner)));
  }
}
