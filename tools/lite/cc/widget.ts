import { Component } from './component';
import { ccclass } from './decorators';
import { view } from './view';

const [TOP, MIDDLE, BOTTOM, LEFT, CENTRE, RIGHT] = [1, 2, 4, 8, 16, 32];
const ALWAYS = 1;

@ccclass('cc.Widget')
export class Widget extends Component {
  top = 0;
  bottom = 0;
  left = 0;
  right = 0;
  horizontalCenter = 0;
  verticalCenter = 0;

  private readonly alignFlags: number = 0;
  private readonly alignMode: number = 2;
  private alignedRevision = -1;

  /** After each frame's updates, parents first. */
  protected align(): void {
    const { box } = this.node;
    if (!box || (this.alignMode !== ALWAYS && this.alignedRevision === view.revision)) return;
    this.alignedRevision = view.revision;

    // Directly under the scene, a widget aligns to the screen.
    const frame = this.node.parent?.box ?? { left: 0, bottom: 0, ...view.getVisibleSize() };
    const { position, scale } = this.node;
    const { alignFlags: flags } = this;
    const left = frame.left + this.left;
    const right = frame.left + frame.width - this.right;
    const bottom = frame.bottom + this.bottom;
    const top = frame.bottom + frame.height - this.top;
    box.setContentSize(
      flags & LEFT && flags & RIGHT && scale.x !== 0 ? (right - left) / Math.abs(scale.x) : box.width,
      flags & BOTTOM && flags & TOP && scale.y !== 0 ? (top - bottom) / Math.abs(scale.y) : box.height,
    );
    const width = box.width * scale.x;
    const height = box.height * scale.y;
    let { x, y } = position;
    if (flags & CENTRE) x = origin(frame.left + frame.width / 2 + this.horizontalCenter, 0.5, width, box.anchorPoint.x);
    else if (flags & (LEFT | RIGHT))
      x = origin(flags & LEFT ? left : right, flags & LEFT ? 0 : 1, width, box.anchorPoint.x);
    if (flags & MIDDLE)
      y = origin(frame.bottom + frame.height / 2 + this.verticalCenter, 0.5, height, box.anchorPoint.y);
    else if (flags & (BOTTOM | TOP))
      y = origin(flags & BOTTOM ? bottom : top, flags & BOTTOM ? 0 : 1, height, box.anchorPoint.y);
    this.node.setPosition(x, y);
  }
}

/** Where a node goes so that the point `share` of the way along its box is at `pinned`. */
function origin(pinned: number, share: number, signedLength: number, anchor: number): number {
  return pinned + ((signedLength < 0 ? 1 - anchor : anchor) - share) * Math.abs(signedLength);
}
