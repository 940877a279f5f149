import { Rect } from '../math/boxes';
import { ccclass, requireComponent } from '../scene/classes';
import { Component } from '../scene/component';
import { Director, director } from '../scene/director';
import type { Node } from '../scene/node';
import { NodeEventType } from '../scene/node-events';
import { watched } from '../scene/watched';
import { boxOf, UITransform } from './ui-transform';
import { view } from './view';

/** One direction's settings. A side that is not aligned is null. */
interface Pins {
  readonly low: number | null;
  readonly middle: number | null;
  readonly high: number | null;
}

/** Those that are on, parents first. */
const widgets: Widget[] = [];

@ccclass('cc.Widget')
@requireComponent(UITransform)
export class Widget extends Component {
  static readonly AlignMode = { ONCE: 0, ALWAYS: 1, ON_WINDOW_RESIZE: 2 } as const;

  @watched isAlignTop = false;
  @watched isAlignVerticalCenter = false;
  @watched isAlignBottom = false;
  @watched isAlignLeft = false;
  @watched isAlignHorizontalCenter = false;
  @watched isAlignRight = false;
  @watched top = 0;
  @watched verticalCenter = 0;
  @watched bottom = 0;
  @watched left = 0;
  @watched horizontalCenter = 0;
  @watched right = 0;
  @watched alignMode: number = Widget.AlignMode.ON_WINDOW_RESIZE;

  /** The view's, when it last aligned. */
  private alignedRevision = -1;
  private hasAligned = false;

  /** Aligns it now, after its ancestors. */
  updateAlignment(): void {
    alignWithAncestors(this.node);
  }

  _changed(): void {
    this.alignedRevision = -1;
  }

  _alignIfDue(): void {
    const { node } = this;
    const hasMoved = node._hasMoved || node._parent?._hasMoved;
    if ((hasMoved && this.alignMode === Widget.AlignMode.ALWAYS) || this.alignedRevision !== view._revision)
      this._align();
  }

  _align(): void {
    if (this.hasAligned && this.alignMode === Widget.AlignMode.ONCE) return;
    this.hasAligned = true;
    this.alignedRevision = view._revision;
    const { node } = this;
    const box = boxOf(node);
    const frame = node.parent?.getComponent(UITransform)?._rect ?? screenRect();
    const across = {
      low: this.isAlignLeft ? frame.x + this.left : null,
      middle: this.isAlignHorizontalCenter ? frame.x + frame.width / 2 + this.horizontalCenter : null,
      high: this.isAlignRight ? frame.xMax - this.right : null,
    };
    const up = {
      low: this.isAlignBottom ? frame.y + this.bottom : null,
      middle: this.isAlignVerticalCenter ? frame.y + frame.height / 2 + this.verticalCenter : null,
      high: this.isAlignTop ? frame.yMax - this.top : null,
    };
    const { position, scale } = node;
    box.setContentSize(stretched(across, scale.x) ?? box.width, stretched(up, scale.y) ?? box.height);
    node.setPosition(
      origin(across, box.width * scale.x, box.anchorX) ?? position.x,
      origin(up, box.height * scale.y, box.anchorY) ?? position.y,
    );
  }

  protected onLoad(): void {
    this.node.on(NodeEventType.ANCHOR_CHANGED, () => this._changed());
  }

  protected onEnable(): void {
    this.hasAligned = false;
    const depth = depthOf(this.node);
    const deeper = widgets.findIndex(({ node }) => depthOf(node) > depth);
    widgets.splice(deeper < 0 ? widgets.length : deeper, 0, this);
  }

  protected onDisable(): void {
    widgets.splice(widgets.indexOf(this), 1);
  }
}

function depthOf({ parent }: Node): number {
  return parent ? 1 + depthOf(parent) : 0;
}

function alignWithAncestors(node: Node): void {
  if (node.parent) alignWithAncestors(node.parent);
  node.getComponent(Widget)?._align();
}

function screenRect(): Rect {
  const { width, height } = view.getVisibleSize();
  return new Rect(0, 0, width, height);
}

function stretched({ low, high }: Pins, scale: number): number | null {
  return low !== null && high !== null && scale !== 0 ? (high - low) / Math.abs(scale) : null;
}

/** Where the node goes so that its box's middle or side is on its pin. */
function origin({ low, middle, high }: Pins, signedLength: number, anchor: number): number | null {
  const [pinned, share] = middle !== null ? [middle, 0.5] : low !== null ? [low, 0] : [high, 1];
  return pinned === null ? null : pinned + ((signedLength < 0 ? 1 - anchor : anchor) - share) * Math.abs(signedLength);
}

for (const moment of [Director.EVENT_AFTER_SCENE_LAUNCH, Director.EVENT_AFTER_UPDATE])
  director.on(moment, () => widgets.forEach((widget) => widget._alignIfDue()));
