import { Vec2 } from './vec2';
import type { XY } from './vec2';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export class Size {
  static readonly ZERO: Readonly<Size> = Object.freeze(new Size());

  width = 0;
  height = 0;

  constructor(width?: number | Extent, height?: number) {
    this.set(width, height);
  }

  set(width: number | Extent = 0, height = 0): this {
    this.width = typeof width === 'number' ? width : width.width;
    this.height = typeof width === 'number' ? height : width.height;
    return this;
  }

  clone(): Size {
    return new Size(this);
  }

  equals({ width, height }: Extent): boolean {
    return width === this.width && height === this.height;
  }
}

export class Rect {
  constructor(
    public x = 0,
    public y = 0,
    public width = 0,
    public height = 0,
  ) {}

  static union(out: Rect, a: Rect, b: Rect): Rect {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    return Object.assign(out, { x, y, width: Math.max(a.xMax, b.xMax) - x, height: Math.max(a.yMax, b.yMax) - y });
  }

  get xMin(): number {
    return this.x;
  }

  get yMin(): number {
    return this.y;
  }

  get xMax(): number {
    return this.x + this.width;
  }

  get yMax(): number {
    return this.y + this.height;
  }

  get center(): Vec2 {
    return new Vec2(this.x + this.width / 2, this.y + this.height / 2);
  }

  clone(): Rect {
    return new Rect(this.x, this.y, this.width, this.height);
  }

  contains({ x, y }: XY): boolean {
    return x >= this.x && x <= this.xMax && y >= this.y && y <= this.yMax;
  }

  intersects(other: Readonly<Rect>): boolean {
    return this.x <= other.xMax && other.x <= this.xMax && this.y <= other.yMax && other.y <= this.yMax;
  }
}

export function size(width?: number | Extent, height?: number): Size {
  return new Size(width, height);
}

export function rect(x?: number, y?: number, width?: number, height?: number): Rect {
  return new Rect(x, y, width, height);
}

export function rectAround(points: readonly XY[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  return new Rect(left, bottom, Math.max(...xs) - left, Math.max(...ys) - bottom);
}

/** It has no area if the two do not meet. */
export function overlapOf(a: Rect, b: Rect): Rect {
  const [left, bottom] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, top] = [Math.min(a.xMax, b.xMax), Math.min(a.yMax, b.yMax)];
  return new Rect(left, bottom, Math.max(0, right - left), Math.max(0, top - bottom));
}
