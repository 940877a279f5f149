import { clamp, equals, lerp } from './scalars';

export interface XY {
  readonly x: number;
  readonly y: number;
}

export class Vec2 {
  static readonly ZERO: Readonly<Vec2> = Object.freeze(new Vec2());
  static readonly ONE: Readonly<Vec2> = Object.freeze(new Vec2(1, 1));

  x = 0;
  y = 0;

  constructor(x?: number | XY, y?: number) {
    this.set(x, y);
  }

  static add(out: Vec2, a: XY, b: XY): Vec2 {
    return out.set(a.x + b.x, a.y + b.y);
  }

  static subtract(out: Vec2, a: XY, b: XY): Vec2 {
    return out.set(a.x - b.x, a.y - b.y);
  }

  static multiplyScalar(out: Vec2, a: XY, factor: number): Vec2 {
    return out.set(a).multiplyScalar(factor);
  }

  static lerp(out: Vec2, from: XY, to: XY, share: number): Vec2 {
    return out.set(lerp(from.x, to.x, share), lerp(from.y, to.y, share));
  }

  static distance(a: XY, b: XY): number {
    return new Vec2(a).subtract(b).length();
  }

  set(x: number | XY = 0, y = 0): this {
    this.x = typeof x === 'number' ? x : x.x;
    this.y = typeof x === 'number' ? y : x.y;
    return this;
  }

  toString(): string {
    return `(${this.x}, ${this.y})`;
  }

  clone(): Vec2 {
    return new Vec2(this);
  }

  equals(other: XY, epsilon?: number): boolean {
    return equals(this.x, other.x, epsilon) && equals(this.y, other.y, epsilon);
  }

  add({ x, y }: XY): this {
    return this.set(this.x + x, this.y + y);
  }

  subtract({ x, y }: XY): this {
    return this.set(this.x - x, this.y - y);
  }

  multiplyScalar(factor: number): this {
    return this.set(this.x * factor, this.y * factor);
  }

  negative(): this {
    return this.multiplyScalar(-1);
  }

  lerp(to: XY, share: number): this {
    Vec2.lerp(this, this, to, share);
    return this;
  }

  dot({ x, y }: XY): number {
    return this.x * x + this.y * y;
  }

  cross({ x, y }: XY): number {
    return this.x * y - this.y * x;
  }

  lengthSqr(): number {
    return this.dot(this);
  }

  length(): number {
    return Math.sqrt(this.lengthSqr());
  }

  normalize(): this {
    return this.multiplyScalar(1 / (this.length() || 1));
  }

  /** In radians, from 0 to π. */
  angle(other: XY): number {
    const lengths = this.length() * new Vec2(other).length();
    return lengths === 0 ? 0 : Math.acos(clamp(this.dot(other) / lengths, -1, 1));
  }

  signAngle(other: XY): number {
    return this.cross(other) < 0 ? -this.angle(other) : this.angle(other);
  }

  rotate(radians: number): this {
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    return this.set(cos * this.x - sin * this.y, sin * this.x + cos * this.y);
  }
}

export function v2(x?: number | XY, y?: number): Vec2 {
  return new Vec2(x, y);
}
