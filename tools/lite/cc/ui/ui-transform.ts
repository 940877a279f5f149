import { Affine } from '../math/affine';
import { Rect, Size } from '../math/boxes';
import type { Extent } from '../math/boxes';
import { Vec2 } from '../math/vec2';
import type { XY } from '../math/vec2';
import { Vec3 } from '../math/vec3';
import type { XYZ } from '../math/vec3';
import { ccclass } from '../scene/classes';
import { Component } from '../scene/component';
import type { Node } from '../scene/node';
import { NodeEventType } from '../scene/node-events';

@ccclass('cc.UITransform')
export class UITransform extends Component {
  private readonly size = new Size(100, 100);
  private readonly anchor = new Vec2(0.5, 0.5);

  get contentSize(): Readonly<Size> {
    return this.size;
  }

  set contentSize(size: Extent) {
    this.setContentSize(size);
  }

  get width(): number {
    return this.size.width;
  }

  set width(width: number) {
    this.setContentSize(width, this.height);
  }

  get height(): number {
    return this.size.height;
  }

  set height(height: number) {
    this.setContentSize(this.width, height);
  }

  get anchorPoint(): Readonly<Vec2> {
    return this.anchor;
  }

  set anchorPoint(point: XY) {
    this.setAnchorPoint(point);
  }

  get anchorX(): number {
    return this.anchor.x;
  }

  set anchorX(x: number) {
    this.setAnchorPoint(x, this.anchorY);
  }

  get anchorY(): number {
    return this.anchor.y;
  }

  set anchorY(y: number) {
    this.setAnchorPoint(this.anchorX, y);
  }

  /** Its box, from its node's origin. */
  get _rect(): Rect {
    const { size, anchor } = this;
    return new Rect(-anchor.x * size.width, -anchor.y * size.height, size.width, size.height);
  }

  setContentSize(width: number | Extent, height = 0): void {
    if (typeof width !== 'number') return this.setContentSize(width.width, width.height);
    if (width === this.size.width && height === this.size.height) return;
    this.size.set(width, height);
    if (!this.node) return;
    this.node._hasMoved = true;
    this.node.emit(NodeEventType.SIZE_CHANGED);
  }

  setAnchorPoint(x: number | XY, y?: number): void {
    this.anchor.set(x, y);
    if (!this.node) return;
    this.node._hasMoved = true;
    this.node.emit(NodeEventType.ANCHOR_CHANGED);
  }

  convertToNodeSpaceAR(worldPoint: XYZ, out = new Vec3()): Vec3 {
    const { x, y } = this.node._worldNow().invert(worldPoint);
    return out.set(x, y, worldPoint.z);
  }

  convertToWorldSpaceAR(nodePoint: XYZ, out = new Vec3()): Vec3 {
    const { x, y } = this.node._worldNow().apply(nodePoint);
    return out.set(x, y, nodePoint.z);
  }

  /** In its parent's space. */
  getBoundingBox(): Rect {
    const { position, angle, scale } = this.node;
    return new Affine().setChild(new Affine(), position, angle, scale).enclose(this._rect);
  }

  /** With the boxes of its node's active children. */
  getBoundingBoxToWorld(): Rect {
    const [first = new Rect(), ...others] = [this.node, ...this.node.children.filter(({ active }) => active)]
      .map((node) => node.getComponent(UITransform))
      .filter((box): box is UITransform => Boolean(box?.width && box.height))
      .map((box) => box.node._worldNow().enclose(box._rect));
    return others.reduce((all, rect) => Rect.union(all, all, rect), first);
  }

  _covers(worldPoint: XY): boolean {
    return this._rect.contains(this.node._worldNow().invert(worldPoint));
  }
}

/** For a component that requires one. */
export function boxOf(node: Node): UITransform {
  return node.getComponent(UITransform) ?? node.addComponent(UITransform);
}
