import { EventTouch } from '../input/events';
import type { EventMouse } from '../input/events';
import { clamp01 } from '../math/scalars';
import { Vec2 } from '../math/vec2';
import type { XY } from '../math/vec2';
import { ccclass, requireComponent } from '../scene/classes';
import { Component } from '../scene/component';
import type { Node } from '../scene/node';
import { NodeEventType } from '../scene/node-events';
import { easing } from '../tween/easing';
import { Fling } from './fling';
import type { Glide } from './fling';
import { Layout } from './layout';
import type { ScrollBar } from './scroll-bar';
import { isStill, ScrollRange } from './scroll-range';
import { UITransform } from './ui-transform';

const EventType = {
  SCROLL_TO_TOP: 'scroll-to-top',
  SCROLL_TO_BOTTOM: 'scroll-to-bottom',
  SCROLL_TO_LEFT: 'scroll-to-left',
  SCROLL_TO_RIGHT: 'scroll-to-right',
  SCROLL_BEGAN: 'scroll-began',
  SCROLLING: 'scrolling',
  SCROLL_ENDED: 'scroll-ended',
  BOUNCE_TOP: 'bounce-top',
  BOUNCE_BOTTOM: 'bounce-bottom',
  BOUNCE_LEFT: 'bounce-left',
  BOUNCE_RIGHT: 'bounce-right',
  TOUCH_UP: 'touch-up',
} as const;

/** A finger that has gone further than this is scrolling, and no longer pressing a button. */
const DRAG_PX = 7;
/** Past an end, a glide goes this share of its way, in this share of its time. */
const OVERSHOOT_SHARE = 0.05;
const PX_PER_WHEEL_UNIT = 0.1;

interface Gliding extends Glide {
  readonly from: Vec2;
  readonly isEased: boolean;
  elapsedSeconds: number;
  /** Where it first went past an end. */
  brakedAt: Vec2 | null;
  wasPastEnd: boolean;
}

/** The engine keeps the content's place to four decimals. */
function rounded(px: number): number {
  return Math.round(px * 1e4) / 1e4;
}

@ccclass('cc.ScrollView')
@requireComponent(UITransform)
export class ScrollView extends Component {
  static readonly EventType = EventType;

  content: Node | null = null;
  horizontal = true;
  vertical = true;
  inertia = true;
  brake = 0.5;
  elastic = true;
  bounceDuration = 1;
  cancelInnerEvents = true;
  horizontalScrollBar: ScrollBar | null = null;
  verticalScrollBar: ScrollBar | null = null;

  /** The finger's way since the last frame. */
  private readonly dragged = new Vec2();
  private fling = new Fling();
  private gliding: Gliding | null = null;
  private isDragging = false;
  private isBouncing = false;
  private hasTakenTouch = false;
  /** Each end is told of once in a scroll. */
  private readonly endsReached = new Set<string>();

  private get range(): ScrollRange {
    const content = this.content ?? this.node;
    return new ScrollRange(content, content.parent ?? content);
  }

  isScrolling(): boolean {
    return this.isDragging;
  }

  isAutoScrolling(): boolean {
    return this.gliding !== null;
  }

  stopAutoScroll(): void {
    this.gliding = null;
  }

  /** From the top left. As in the engine, its x is negative. */
  getScrollOffset(): Vec2 {
    return this.range.wayTo({ x: 0, y: 1 }).negative();
  }

  getMaxScrollOffset(): Vec2 {
    const { x, y } = this.range.excess;
    return new Vec2(Math.max(0, x), Math.max(0, y));
  }

  scrollToTop(seconds = 0, isEased = true): void {
    this.goTo(null, 1, seconds, isEased);
  }

  scrollToBottom(seconds = 0, isEased = true): void {
    this.goTo(null, 0, seconds, isEased);
  }

  scrollToLeft(seconds = 0, isEased = true): void {
    this.goTo(0, null, seconds, isEased);
  }

  scrollToRight(seconds = 0, isEased = true): void {
    this.goTo(1, null, seconds, isEased);
  }

  /** 0 is the bottom. */
  scrollToPercentVertical(share: number, seconds = 0, isEased = false): void {
    this.goTo(null, share, seconds, isEased);
  }

  scrollToOffset({ x, y }: XY, seconds = 0, isEased = true): void {
    const most = this.getMaxScrollOffset();
    this.goTo(most.x === 0 ? 0 : x / most.x, most.y === 0 ? 1 : 1 - y / most.y, seconds, isEased);
  }

  protected onEnable(): void {
    const listen = <E>(type: string, act: (event: E) => void): unknown => this.node.on(type, act, this, true);
    listen(NodeEventType.TOUCH_START, (event: EventTouch) => this.press(event));
    listen(NodeEventType.TOUCH_MOVE, (event: EventTouch) => this.drag(event));
    listen(NodeEventType.TOUCH_END, (event: EventTouch) => this.lift(event));
    listen(NodeEventType.TOUCH_CANCEL, (event: EventTouch) => event.simulate || this.release(event));
    listen(NodeEventType.MOUSE_WHEEL, (event: EventMouse) => this.turnWheel(event));
    for (const node of [this.content, this.content?.parent])
      node?.on(NodeEventType.SIZE_CHANGED, () => this.settle(), this);
    this.settle();
  }

  protected start(): void {
    this.settle();
  }

  protected onDisable(): void {
    for (const node of [this.node, this.content, this.content?.parent]) node?.targetOff(this);
    this.dragged.set(0, 0);
    this.stopAutoScroll();
  }

  protected update(frameSeconds: number): void {
    if (this.gliding) this.glideOn(this.gliding, frameSeconds);
    else if (!this.dragged.equals(Vec2.ZERO, 0)) this.follow(this.range.allowed(this.dragged));
    this.dragged.set(0, 0);
  }

  private tell(type: string): void {
    if (type === EventType.SCROLL_ENDED) this.endsReached.clear();
    this.node.emit(type, this);
  }

  private moveBy({ x, y }: XY): void {
    const { content } = this;
    content?.setPosition(rounded(content.x + (this.horizontal ? x : 0)), rounded(content.y + (this.vertical ? y : 0)));
    for (const bar of [this.horizontalScrollBar, this.verticalScrollBar]) bar?._show(this.range);
  }

  private settle(): void {
    const layout = this.content?.getComponent(Layout);
    if (layout?.enabledInHierarchy) layout.updateLayout();
    this.moveBy(this.range.wayToRest);
  }

  /** To shares of the way from the bottom left. Null leaves a direction alone. */
  private goTo(across: number | null, up: number | null, seconds: number, isEased: boolean): void {
    this.settle();
    const { x, y } = this.range.wayTo({ x: clamp01(across ?? 0), y: clamp01(up ?? 0) });
    const way = new Vec2(across === null ? 0 : x, up === null ? 0 : y);
    if (seconds > 0) this.startGlide({ way, seconds }, isEased);
    else this.moveBy(way);
  }

  private hold(isHeld: boolean): void {
    for (const bar of [this.horizontalScrollBar, this.verticalScrollBar]) if (bar) bar._isHeld = isHeld;
  }

  /** What begins on the ScrollView itself goes no further. */
  private keep(event: EventTouch): void {
    if (event.target === this.node) event.propagationStopped = true;
  }

  private localWayOf({ _finger: { now, previous } }: EventTouch): Vec2 {
    const world = this.node._worldNow();
    return world.invert(now).subtract(world.invert(previous));
  }

  private press(event: EventTouch): void {
    if (this.gliding) this.tell(EventType.SCROLL_ENDED);
    this.gliding = null;
    this.isBouncing = false;
    this.fling = new Fling();
    this.hasTakenTouch = false;
    this.hold(true);
    this.keep(event);
  }

  private drag(event: EventTouch): void {
    this.dragged.add(this.localWayOf(event));
    const { _finger: finger, target } = event;
    const isFar = Vec2.distance(finger.now, finger.start) > DRAG_PX;
    if (this.cancelInnerEvents && isFar && !this.hasTakenTouch && target !== this.node) {
      (target as Node).dispatchEvent(
        Object.assign(new EventTouch(NodeEventType.TOUCH_CANCEL, finger), { simulate: true }),
      );
      this.hasTakenTouch = true;
    }
    this.keep(event);
  }

  private lift(event: EventTouch): void {
    this.tell(EventType.TOUCH_UP);
    this.release(event);
    if (this.hasTakenTouch) event.propagationStopped = true;
  }

  private release(event: EventTouch): void {
    const { range } = this;
    this.fling.note(range.allowed(this.localWayOf(event)));
    const glide = this.bounceBack() || !this.inertia ? null : this.fling.glide(this.brake, range.excess);
    if (glide) this.startGlide(glide, true);
    if (this.isDragging && !this.gliding) this.tell(EventType.SCROLL_ENDED);
    this.isDragging = false;
    this.hold(false);
    this.keep(event);
  }

  private turnWheel(event: EventMouse): void {
    const px = -PX_PER_WHEEL_UNIT * event.getScrollY();
    const way = this.range.allowed(this.vertical ? { x: 0, y: px } : { x: px, y: 0 });
    this.gliding = null;
    this.moveBy(way.add(this.range.pullBack(way)));
    this.tell(EventType.SCROLLING);
  }

  private follow(way: Vec2): void {
    const back = this.range.pullBack(this.elastic ? Vec2.ZERO : way);
    if (this.elastic) way.set(back.x === 0 ? way.x : way.x / 2, back.y === 0 ? way.y : way.y / 2);
    else way.add(back);
    this.moveBy(way);
    if ((this.horizontal && way.x !== 0) || (this.vertical && way.y !== 0)) {
      if (!this.isDragging) this.tell(EventType.SCROLL_BEGAN);
      this.isDragging = true;
      this.tell(EventType.SCROLLING);
    }
    const { content, view } = this.range;
    for (const [type, isReached] of [
      [EventType.SCROLL_TO_BOTTOM, this.vertical && way.y > 0 && content.yMin >= view.yMin],
      [EventType.SCROLL_TO_TOP, this.vertical && way.y < 0 && content.yMax <= view.yMax],
      [EventType.SCROLL_TO_RIGHT, this.horizontal && way.x < 0 && content.xMax <= view.xMax],
      [EventType.SCROLL_TO_LEFT, this.horizontal && way.x > 0 && content.xMin >= view.xMin],
    ] as const) {
      if (!isReached || this.endsReached.has(type)) continue;
      this.endsReached.add(type);
      this.tell(type);
    }
    this.fling.note(way);
  }

  /** Says whether there was any way to go back. */
  private bounceBack(): boolean {
    const way = this.range.pullBack();
    if (!this.elastic || isStill(way)) return false;
    this.startGlide({ way, seconds: Math.max(0, this.bounceDuration) }, true);
    if (this.isBouncing) return true;
    this.isBouncing = true;
    if (way.y !== 0) this.tell(way.y > 0 ? EventType.BOUNCE_TOP : EventType.BOUNCE_BOTTOM);
    if (way.x !== 0) this.tell(way.x > 0 ? EventType.BOUNCE_RIGHT : EventType.BOUNCE_LEFT);
    return true;
  }

  private startGlide(glide: Glide, isEased: boolean): void {
    const [from, wasPastEnd] = [new Vec2(this.content?.position), !isStill(this.range.pullBack())];
    this.gliding = { ...glide, from, isEased, elapsedSeconds: 0, brakedAt: null, wasPastEnd };
  }

  private glideOn(gliding: Gliding, frameSeconds: number): void {
    const { range } = this;
    const here = new Vec2(this.content?.position);
    const isPastEnd = !isStill(range.pullBack());
    if (isPastEnd && !gliding.wasPastEnd) gliding.brakedAt ??= here;
    gliding.wasPastEnd = isPastEnd;
    const { brakedAt } = gliding;
    gliding.elapsedSeconds += frameSeconds / (brakedAt ? OVERSHOOT_SHARE : 1);
    const time = gliding.elapsedSeconds < gliding.seconds ? gliding.elapsedSeconds / gliding.seconds : 1;
    const share = gliding.isEased ? easing.quintOut(time) : time;

    const goal = gliding.way.clone().multiplyScalar(share).add(gliding.from);
    if (this.elastic && brakedAt) Vec2.lerp(goal, brakedAt, goal, OVERSHOOT_SHARE);
    const way = range.allowed(goal.subtract(here));
    const back = this.elastic ? Vec2.ZERO : range.pullBack(way);
    this.moveBy(way.add(back));
    if (isStill({ x: 1 - share, y: 0 }) || !isStill(back)) this.gliding = null;
    if (!this.gliding) this.bounceBack();
    this.tell(EventType.SCROLLING);
    if (!this.gliding) this.tell(EventType.SCROLL_ENDED);
  }
}
