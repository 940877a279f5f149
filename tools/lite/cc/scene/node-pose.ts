import { Affine } from '../math/affine';
import { Vec3 } from '../math/vec3';
import type { XYZ } from '../math/vec3';
import { NodeEvents } from './node-events';

/** The part of a node that says where it is. It turns only in the plane. */
export abstract class NodePose extends NodeEvents {
  // The runtime's own. A frame reads them for every node, so none is a getter.
  readonly _position = new Vec3();
  readonly _scale = new Vec3(1, 1, 1);
  _degrees = 0;
  /** As of the last frame that drew it. */
  readonly _world = new Affine();
  /** Its pose or its size has changed since then. */
  _hasMoved = true;

  abstract readonly parent: NodePose | null;

  get position(): Readonly<Vec3> {
    return this._position;
  }

  set position(position: XYZ) {
    this.setPosition(position);
  }

  get x(): number {
    return this._position.x;
  }

  set x(x: number) {
    this.setPosition(x, this.y);
  }

  get y(): number {
    return this._position.y;
  }

  set y(y: number) {
    this.setPosition(this.x, y);
  }

  get scale(): Readonly<Vec3> {
    return this._scale;
  }

  set scale(scale: XYZ) {
    this.setScale(scale);
  }

  /** In degrees, anticlockwise. */
  get angle(): number {
    return this._degrees;
  }

  set angle(degrees: number) {
    if (degrees !== this._degrees) this._hasMoved = true;
    this._degrees = degrees;
  }

  get worldPosition(): Readonly<Vec3> {
    return this.getWorldPosition();
  }

  set worldPosition(position: XYZ) {
    this.setWorldPosition(position);
  }

  get worldScale(): Readonly<Vec3> {
    return this.getScale().multiply(this.parent?.worldScale ?? Vec3.ONE);
  }

  /** The parts of the engine's matrix that a node in the plane has. */
  get worldMatrix(): Readonly<Record<'m00' | 'm01' | 'm04' | 'm05' | 'm12' | 'm13', number>> {
    const { a, b, c, d, tx, ty } = this._worldNow();
    return { m00: a, m01: b, m04: c, m05: d, m12: tx, m13: ty };
  }

  getPosition(out = new Vec3()): Vec3 {
    return out.set(this._position);
  }

  setPosition(x: number | XYZ, y = 0, z = this._position.z): void {
    this.change(this._position, x, y, z);
  }

  getScale(out = new Vec3()): Vec3 {
    return out.set(this._scale);
  }

  setScale(x: number | XYZ, y = 1, z = this._scale.z): void {
    this.change(this._scale, x, y, z);
  }

  getWorldPosition(out = new Vec3()): Vec3 {
    const { tx, ty } = this._worldNow();
    return out.set(tx, ty, this._position.z);
  }

  setWorldPosition(x: number | XYZ, y = 0, z = 0): void {
    const world = new Vec3(x, y, z);
    const local = this.parent?._worldNow().invert(world) ?? world;
    this.setPosition(local.x, local.y, world.z);
  }

  _worldNow(): Affine {
    const world = this.parent?._worldNow() ?? new Affine();
    const { _position: position, _scale: scale } = this;
    if (position.x === 0 && position.y === 0 && this._degrees === 0 && scale.x === 1 && scale.y === 1) return world;
    return world.setChild(world, position, this._degrees, scale);
  }

  private change(vector: Vec3, x: number | XYZ, y: number, z: number): void {
    if (typeof x !== 'number') return this.change(vector, x.x, x.y, x.z);
    if (x !== vector.x || y !== vector.y) this._hasMoved = true;
    vector.x = x;
    vector.y = y;
    vector.z = z;
  }
}
