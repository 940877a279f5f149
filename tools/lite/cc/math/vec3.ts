import { clamp, equals, lerp } from './scalars';

export interface XYZ {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export class Vec3 {
  static readonly ZERO: Readonly<Vec3> = Object.freeze(new Vec3());
  static readonly ONE: Readonly<Vec3> = Object.freeze(new Vec3(1, 1, 1));
  static readonly UP: Readonly<Vec3> = Object.freeze(new Vec3(0, 1, 0));
  static readonly RIGHT: Readonly<Vec3> = Object.freeze(new Vec3(1, 0, 0));

  x = 0;
  y = 0;
  z = 0;

  constructor(x?: number | XYZ, y?: number, z?: number) {
    this.set(x, y, z);
  }

  static copy(out: Vec3, a: XYZ): Vec3 {
    return out.set(a);
  }

  static add(out: Vec3, a: XYZ, b: XYZ): Vec3 {
    return Vec3.scaleAndAdd(out, a, b, 1);
  }

  static subtract(out: Vec3, a: XYZ, b: XYZ): Vec3 {
    return Vec3.scaleAndAdd(out, a, b, -1);
  }

  static scaleAndAdd(out: Vec3, a: XYZ, b: XYZ, factor: number): Vec3 {
    return out.set(a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
  }

  static multiplyScalar(out: Vec3, a: XYZ, factor: number): Vec3 {
    return out.set(a).multiplyScalar(factor);
  }

  static normalize(out: Vec3, a: XYZ): Vec3 {
    return out.set(a).normalize();
  }

  static lerp(out: Vec3, from: XYZ, to: XYZ, share: number): Vec3 {
    return out.set(lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share));
  }

  static dot(a: XYZ, b: XYZ): number {
    return a.x * b.x + a.y * b.y + a.z * b.z;
  }

  static distance(a: XYZ, b: XYZ): number {
    return new Vec3(a).subtract(b).length();
  }

  /** In radians. */
  static angle(a: XYZ, b: XYZ): number {
    const lengths = new Vec3(a).length() * new Vec3(b).length();
    return lengths === 0 ? 0 : Math.acos(clamp(Vec3.dot(a, b) / lengths, -1, 1));
  }

  toString(): string {
    return `(${this.x}, ${this.y}, ${this.z})`;
  }

  strictEquals(other: XYZ): boolean {
    return this.equals(other, 0);
  }

  set(x: number | XYZ = 0, y = 0, z = 0): this {
    if (typeof x !== 'number') return this.set(x.x, x.y, x.z);
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  clone(): Vec3 {
    return new Vec3(this);
  }

  equals({ x, y, z }: XYZ, epsilon?: number): boolean {
    return equals(this.x, x, epsilon) && equals(this.y, y, epsilon) && equals(this.z, z, epsilon);
  }

  add({ x, y, z }: XYZ): this {
    return this.add3f(x, y, z);
  }

  add3f(x: number, y: number, z: number): this {
    return this.set(this.x + x, this.y + y, this.z + z);
  }

  subtract({ x, y, z }: XYZ): this {
    return this.add3f(-x, -y, -z);
  }

  multiply({ x, y, z }: XYZ): this {
    return this.set(this.x * x, this.y * y, this.z * z);
  }

  multiplyScalar(factor: number): this {
    return this.set(this.x * factor, this.y * factor, this.z * factor);
  }

  negative(): this {
    return this.multiplyScalar(-1);
  }

  lerp(to: XYZ, share: number): this {
    Vec3.lerp(this, this, to, share);
    return this;
  }

  dot(other: XYZ): number {
    return Vec3.dot(this, other);
  }

  cross({ x, y, z }: XYZ): this {
    return this.set(this.y * z - this.z * y, this.z * x - this.x * z, this.x * y - this.y * x);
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
}

export function v3(x?: number | XYZ, y?: number, z?: number): Vec3 {
  return new Vec3(x, y, z);
}
