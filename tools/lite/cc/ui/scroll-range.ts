import type { Rect } from '../math/boxes';
import { Vec2 } from '../math/vec2';
import type { XY } from '../math/vec2';
import type { Node } from '../scene/node';
import { boxOf } from './ui-transform';

/** A move smaller than this is none. */
export const STILL_PX = 1e-4;

export function isStill({ x, y }: XY): boolean {
  return Math.abs(x) <= STILL_PX && Math.abs(y) <= STILL_PX;
}

/** How a ScrollView's content lies in the node that holds it, at one moment. */
export class ScrollRange {
  /** Both in that node's space. */
  readonly content: Rect;
  readonly view: Rect;

  constructor(content: Node, holder: Node) {
    this.content = boxOf(content)._rect;
    this.content.x += content.x;
    this.content.y += content.y;
    this.view = boxOf(holder)._rect;
  }

  /** How much larger the content is than the view. */
  get excess(): Vec2 {
    return new Vec2(this.content.width - this.view.width, this.content.height - this.view.height);
  }

  /** Content that is smaller than the view does not move that way. */
  allowed({ x, y }: XY): Vec2 {
    const { excess } = this;
    return new Vec2(excess.x < 0 ? 0 : x, excess.y < 0 ? 0 : y);
  }

  /** The move that would bring the content back to cover the view, after it has moved by `shift`. */
  pullBack(shift: XY = Vec2.ZERO): Vec2 {
    const { content, view } = this;
    const [left, right] = [view.xMin - content.xMin - shift.x, view.xMax - content.xMax - shift.x];
    const [bottom, top] = [view.yMin - content.yMin - shift.y, view.yMax - content.yMax - shift.y];
    return this.allowed({ x: left < 0 ? left : Math.max(0, right), y: top > 0 ? top : Math.min(0, bottom) });
  }

  /** The move to a place given as shares of the way from the bottom left. */
  wayTo({ x, y }: XY): Vec2 {
    const { content, view, excess } = this;
    return new Vec2(view.x - content.x - excess.x * x, view.y - content.y - excess.y * y);
  }

  /** The move that covers the view, and puts content that is too small for that at the top left. */
  get wayToRest(): Vec2 {
    const [corner, back, excess] = [this.wayTo({ x: 0, y: 1 }), this.pullBack(), this.excess];
    return new Vec2(excess.x < 0 ? corner.x : back.x, excess.y < 0 ? corner.y : back.y);
  }
}
