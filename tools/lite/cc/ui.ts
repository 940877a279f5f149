// The components that are little more than data.
import { Component } from './component';
import { ccclass } from './decorators';
import type { Node } from './node';
import { Color, Size, Vec2 } from './values';

@ccclass('cc.UITransform')
export class UITransform extends Component {
  readonly contentSize = new Size(100, 100);
  readonly anchorPoint = new Vec2(0.5, 0.5);

  get width(): number {
    return this.contentSize.width;
  }

  set width(width: number) {
    this.setContentSize(width, this.height);
  }

  get height(): number {
    return this.contentSize.height;
  }

  set height(height: number) {
    this.setContentSize(this.width, height);
  }

  /** The box's left and bottom edges, from its node's origin. */
  get left(): number {
    return -this.anchorPoint.x * this.width;
  }

  get bottom(): number {
    return -this.anchorPoint.y * this.height;
  }

  setContentSize(width: number, height: number): void {
    const { contentSize } = this;
    if (width === contentSize.width && height === contentSize.height) return;
    contentSize.width = width;
    contentSize.height = height;
    this.node.hasMoved = true;
  }

  mount(node: Node): void {
    super.mount(node);
    node.box = this;
  }

  covers(worldPoint: Vec2): boolean {
    const { x, y } = this.node.worldTransform().invert(worldPoint);
    return x >= this.left && x <= this.left + this.width && y >= this.bottom && y <= this.bottom + this.height;
  }
}

@ccclass('cc.UIOpacity')
export class UIOpacity extends Component {
  opacity = 255;

  mount(node: Node): void {
    super.mount(node);
    if (this.enabled) node.fader = this;
  }
}

@ccclass('cc.Canvas')
export class Canvas extends Component {}

/** The lite runtime always looks at the whole canvas; a camera gives only the colour behind it. */
@ccclass('cc.Camera')
export class Camera extends Component {
  readonly color = new Color(51, 51, 51);
}
