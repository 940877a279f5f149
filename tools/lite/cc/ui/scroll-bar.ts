import { clamp01 } from '../math/scalars';
import { ccclass, requireComponent } from '../scene/classes';
import { Component } from '../scene/component';
import type { ScrollRange } from './scroll-range';
import { Sprite } from './sprite';
import { boxOf, UITransform } from './ui-transform';

/** Past an end, the handle shrinks as if the content had grown by this many times the overshoot. */
const SQUEEZE = 20;

@ccclass('cc.ScrollBar')
@requireComponent(UITransform)
export class ScrollBar extends Component {
  static readonly Direction = { HORIZONTAL: 0, VERTICAL: 1 } as const;

  handle: Sprite | null = null;
  direction: number = ScrollBar.Direction.HORIZONTAL;
  enableAutoHide = false;
  autoHideTime = 1;
  /** A finger is on its ScrollView, so it does not fade. */
  _isHeld = false;

  private secondsLeft = 0;

  _show(range: ScrollRange): void {
    const isUpright = this.direction === ScrollBar.Direction.VERTICAL;
    const [place, length, side, width] = isUpright
      ? (['y', 'height', 'x', 'width'] as const)
      : (['x', 'width', 'y', 'height'] as const);
    const excess = range.excess[place];
    this.secondsLeft = excess > 0 ? this.autoHideTime : 0;
    this.setOpacity(excess > 0 ? 1 : 0);
    if (!this.handle?.node.parent || excess <= 0) return;

    const [bar, handle] = [boxOf(this.node)._rect, boxOf(this.handle.node)];
    const overshoot = Math.abs(range.pullBack()[place]);
    handle.setAnchorPoint(0, 0);
    handle[length] = (bar[length] * range.view[length]) / (range.content[length] + SQUEEZE * overshoot);
    const share = clamp01((range.view[place] - range.content[place]) / (excess + overshoot));
    const corner = this.handle.node.parent._worldNow().invert(this.node._worldNow().apply(bar));
    handle.node[place] = corner[place] + share * (bar[length] - handle[length]);
    handle.node[side] = corner[side] + (bar[width] - handle[width]) / 2;
  }

  protected start(): void {
    if (!this.enableAutoHide) return;
    this.secondsLeft = 0;
    this.setOpacity(0);
  }

  protected update(frameSeconds: number): void {
    if (!this.enableAutoHide || this._isHeld || this.secondsLeft <= 0) return;
    this.secondsLeft = Math.max(0, this.secondsLeft - frameSeconds);
    this.setOpacity(this.secondsLeft / this.autoHideTime);
  }

  private setOpacity(share: number): void {
    for (const sprite of [this.getComponent(Sprite), this.handle])
      sprite?._tint.set({ ...sprite.color, a: 255 * share });
  }
}
