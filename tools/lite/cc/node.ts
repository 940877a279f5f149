import type { ClassOf, Component, Hook } from './component';
import { Emitter } from './emitter';
import type { Renderer } from './renderer';
import type { UIOpacity, UITransform } from './ui';
import { Affine, Vec2 } from './values';

export class Node extends Emitter<unknown> {
  parent: Node | null = null;
  readonly children: Node[] = [];
  readonly components: Component[] = [];
  readonly position = new Vec2();
  readonly scale = new Vec2(1, 1);
  activeInHierarchy = false;

  // The rest of these are the runtime's own. A frame reads them for every node, so none is a getter or a search.
  isActive = true;
  /** Anticlockwise. */
  degrees = 0;
  /** As of the last frame that drew it. */
  readonly world = new Affine();
  /** Its pose or its size has changed since then. */
  hasMoved = true;
  /** It or a descendant has a component with a lifecycle method. */
  ticks = false;
  box: UITransform | null = null;
  renderer: Renderer | null = null;
  fader: UIOpacity | null = null;

  constructor(public name: string) {
    super();
  }

  get active(): boolean {
    return this.isActive;
  }

  set active(active: boolean) {
    if (active === this.isActive) return;
    this.isActive = active;
    this.hasMoved = true;
    if (this.parent?.activeInHierarchy) this.setLive(active);
  }

  get angle(): number {
    return this.degrees;
  }

  set angle(degrees: number) {
    if (degrees !== this.degrees) this.hasMoved = true;
    this.degrees = degrees;
  }

  addChild(child: Node): void {
    child.parent = this;
    this.children.push(child);
    if (child.ticks) this.markTicking();
    if (this.activeInHierarchy && child.active) child.setLive(true);
  }

  markTicking(): void {
    this.ticks = true;
    this.parent?.markTicking();
  }

  setPosition(x: number, y: number): void {
    const { position } = this;
    if (x === position.x && y === position.y) return;
    position.x = x;
    position.y = y;
    this.hasMoved = true;
  }

  setScale(x: number, y: number, _z?: number): void {
    const { scale } = this;
    if (x === scale.x && y === scale.y) return;
    scale.x = x;
    scale.y = y;
    this.hasMoved = true;
  }

  getComponent<T extends Component>(type: ClassOf<T>): T | null {
    const { components } = this;
    for (let slot = 0; slot < components.length; slot++) {
      const component = components[slot];
      if (component instanceof type) return component;
    }
    return null;
  }

  /** Its own and its descendants', the inactive ones included. */
  getComponentsInChildren<T extends Component>(type: ClassOf<T>): T[] {
    const own = this.components.filter((component): component is T => component instanceof type);
    return this.children.reduce((found, child) => found.concat(child.getComponentsInChildren(type)), own);
  }

  worldTransform(): Affine {
    return new Affine().setChild(this.parent?.worldTransform() ?? new Affine(), this.position, this.angle, this.scale);
  }

  /** As in the engine, every onLoad of the subtree runs before any onEnable. */
  setLive(live: boolean): void {
    this.markLive(live);
    if (live) this.runHooks('onLoad');
    this.runHooks(live ? 'onEnable' : 'onDisable');
  }

  /** On this node and its active descendants, parents first. Most of a scene has no hooks, and is skipped. */
  runHooks(hook: Hook, frameSeconds = 0): void {
    if (!this.ticks) return;
    const { components, children } = this;
    for (let slot = 0; slot < components.length; slot++) {
      const component = components[slot];
      if (component?.hasHooks) component.runHook(hook, frameSeconds);
    }
    for (let place = 0; place < children.length; place++) {
      const child = children[place];
      if (child?.isActive && child.ticks) child.runHooks(hook, frameSeconds);
    }
  }

  private markLive(live: boolean): void {
    this.activeInHierarchy = live;
    for (let place = 0; place < this.children.length; place++) {
      const child = this.children[place];
      if (child?.isActive) child.markLive(live);
    }
  }
}
