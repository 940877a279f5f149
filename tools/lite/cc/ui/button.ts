import type { SpriteFrame } from '../assets/assets';
import type { EventTouch } from '../input/events';
import { isHit } from '../input/input';
import { Color } from '../math/color';
import { Vec3 } from '../math/vec3';
import { ccclass, requireComponent } from '../scene/classes';
import { Component, EventHandler } from '../scene/component';
import type { Node } from '../scene/node';
import { NodeEventType } from '../scene/node-events';
import { watched } from '../scene/watched';
import { UIRenderer } from './renderer';
import { Sprite } from './sprite';
import { UITransform } from './ui-transform';

type State = 'normal' | 'hover' | 'pressed' | 'disabled';

@ccclass('cc.Button')
@requireComponent(UITransform)
export class Button extends Component {
  static readonly EventType = { CLICK: 'click' } as const;
  static readonly Transition = { NONE: 0, COLOR: 1, SPRITE: 2, SCALE: 3 } as const;

  clickEvents: EventHandler[] = [];
  @watched interactable = true;
  @watched transition: number = Button.Transition.NONE;
  /** What the transition changes. Its own node, if this is null. */
  target: Node | null = null;
  duration = 0.1;
  zoomScale = 1.2;
  @watched normalColor = Color.WHITE.clone();
  hoverColor = new Color(211, 211, 211);
  pressedColor = Color.WHITE.clone();
  @watched disabledColor = new Color(124, 124, 124);
  @watched normalSprite: SpriteFrame | null = null;
  @watched hoverSprite: SpriteFrame | null = null;
  @watched pressedSprite: SpriteFrame | null = null;
  @watched disabledSprite: SpriteFrame | null = null;

  private isPressed = false;
  private isHovered = false;
  /** The target's scale when it is not zoomed, while it is. */
  private restScale: Vec3 | null = null;
  private change: { seconds: number; readonly show: (share: number) => void } | null = null;

  private get subject(): Node {
    return this.target ?? this.node;
  }

  _changed(): void {
    if (!this.node) return;
    this.showState();
    if (!this.interactable) this.reset();
  }

  protected onLoad(): void {
    this.target ??= this.node;
    this.reset();
  }

  protected onEnable(): void {
    const listen = (type: string, act: (event: EventTouch) => void): unknown =>
      this.node.on(type, (event: EventTouch) => this.interactable && act(event), this);
    listen(NodeEventType.TOUCH_START, (event) => this.setPressed(true, event));
    listen(NodeEventType.TOUCH_MOVE, (event) => this.follow(event));
    listen(NodeEventType.TOUCH_END, (event) => this.release(event));
    listen(NodeEventType.TOUCH_CANCEL, () => this.setPressed(false));
    listen(NodeEventType.MOUSE_ENTER, () => this.setHovered(!this.isPressed));
    listen(NodeEventType.MOUSE_LEAVE, () => this.setHovered(false));
  }

  protected onDisable(): void {
    this.reset();
    this.node.targetOff(this);
  }

  protected update(frameSeconds: number): void {
    const { change } = this;
    if (!change) return;
    change.seconds += frameSeconds;
    const share = change.seconds < this.duration ? change.seconds / this.duration : 1;
    if (share === 1) this.change = null;
    change.show(share);
  }

  private setPressed(isPressed: boolean, event?: EventTouch): void {
    this.isPressed = isPressed;
    this.showState();
    if (event) event.propagationStopped = true;
  }

  private setHovered(isHovered: boolean): void {
    if (isHovered === this.isHovered) return;
    this.isHovered = isHovered;
    this.showState();
  }

  private follow(event: EventTouch): void {
    if (!this.isPressed) return;
    const isOver = isHit(this.node, event.getUILocation());
    if (this.transition !== Button.Transition.SCALE) this.showState(isOver ? 'pressed' : 'normal');
    else if (!isOver) this.unzoom();
    else if (!this.restScale) this.showState();
    event.propagationStopped = true;
  }

  private release(event: EventTouch): void {
    if (this.isPressed) {
      EventHandler.emitEvents(this.clickEvents, event);
      this.node.emit(Button.EventType.CLICK, this);
    }
    this.setPressed(false, event);
  }

  private reset(): void {
    this.isPressed = this.isHovered = false;
    this.unzoom();
    const renderer = this.subject.getComponent(UIRenderer);
    if (renderer && this.transition === Button.Transition.COLOR && this.interactable) renderer.color = this.normalColor;
  }

  private unzoom(): void {
    if (this.restScale) this.subject.setScale(this.restScale);
    this.restScale = this.change = null;
  }

  private showState(
    state: State = !this.interactable ? 'disabled' : this.isPressed ? 'pressed' : this.isHovered ? 'hover' : 'normal',
  ): void {
    if (this.transition === Button.Transition.COLOR) this.showColor(state);
    if (this.transition === Button.Transition.SCALE) this.showZoom(state === 'pressed');
    const [sprite, frame] = [this.subject.getComponent(Sprite), this[`${state}Sprite`]];
    if (this.transition === Button.Transition.SPRITE && sprite && frame) sprite.spriteFrame = frame;
  }

  private showColor(state: State): void {
    const renderer = this.subject.getComponent(UIRenderer);
    if (!renderer) return;
    const [from, to] = [renderer.color.clone(), this[`${state}Color`]];
    const show = (share: number): void => void (renderer.color = from.clone().lerp(to, share));
    this.change = state === 'disabled' ? null : { seconds: 0, show };
    if (state === 'disabled') show(1);
  }

  private showZoom(isZoomed: boolean): void {
    const { subject } = this;
    if (!isZoomed && !this.restScale) return;
    const rest = (this.restScale ??= subject.getScale());
    const [from, to] = isZoomed ? [rest, rest.clone().multiplyScalar(this.zoomScale)] : [subject.getScale(), rest];
    const show = (share: number): void => {
      const { x, y } = Vec3.lerp(new Vec3(), from, to, share);
      subject.setScale(x, y);
      if (share === 1 && !isZoomed) this.restScale = null;
    };
    this.change = { seconds: 0, show };
  }
}
