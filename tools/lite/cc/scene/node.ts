import type { Quads } from '../../render/quads';
import type { Rect } from '../math/boxes';
import type { RGBA } from '../math/color';
import type { UI } from '../ui/render-data';
import { classNamed, requirementsOf } from './classes';
import type { ClassOf, Constructor } from './classes';
import { atFrameEnd, dispose, switchOff, wake } from './lifecycle';
import type { Part } from './lifecycle';
import { NodeEventType } from './node-events';
import { NodePose } from './node-pose';

export const Layers = { Enum: { UI_2D: 1 << 25, DEFAULT: 1 << 30 } } as const;

/** A component, from the side of the node that it joins. */
interface Attachable extends Part {
  _attach(node: Node): void;
}

/** What drawing needs of a Sprite or a Label. */
export interface Drawable {
  readonly _enabled: boolean;
  readonly _tint: RGBA;
  readonly _quads: Quads;
  readonly _dstBlendFactor: number;
  /** What it shows has changed since its quads were made. */
  _isStale: boolean;
  _shape(quads: Quads): void;
  /** In place of its quads, for a script that writes its own vertices. */
  _renderOwn(batcher: UI): void;
}

/** A component's class, or the name given to its `@ccclass`. */
export type Wanted<T> = ClassOf<T> | string;

function classOf<T>(wanted: Wanted<T>): ClassOf<T> {
  return typeof wanted === 'string' ? classNamed<T>(wanted) : wanted;
}

export class Node extends NodePose {
  static readonly EventType = NodeEventType;

  readonly children: Node[] = [];
  readonly components: Part[] = [];
  activeInHierarchy = false;
  isValid = true;
  /** The lite runtime's one camera sees every layer. */
  layer: number = Layers.Enum.DEFAULT;

  // The runtime's own. A frame reads them for every node, so none is a getter or a search.
  _parent: Node | null = null;
  _active = true;
  _renderer: Drawable | null = null;
  _fader: { readonly _enabled: boolean; readonly _opacity: number } | null = null;
  /** Gives the part of the world in which its children show. */
  _clip: (() => Rect) | null = null;
  _isDoomed = false;

  constructor(public name = 'New Node') {
    super();
  }

  get active(): boolean {
    return this._active;
  }

  set active(active: boolean) {
    if (active === this._active) return;
    this._active = active;
    this.refresh();
  }

  get parent(): Node | null {
    return this._parent;
  }

  set parent(parent: Node | null) {
    const old = this._parent;
    if (parent === old) return;
    old?.children.splice(this.getSiblingIndex(), 1);
    parent?.children.push(this);
    this._parent = parent;
    old?.emit(NodeEventType.CHILD_REMOVED, this);
    parent?.emit(NodeEventType.CHILD_ADDED, this);
    this.refresh();
  }

  setParent(parent: Node | null): void {
    this.parent = parent;
  }

  addChild(child: Node): void {
    child.parent = this;
  }

  insertChild(child: Node, place: number): void {
    child.parent = this;
    child.setSiblingIndex(place);
  }

  removeChild(child: Node): void {
    if (child.parent === this) child.parent = null;
  }

  removeFromParent(): void {
    this.parent = null;
  }

  removeAllChildren(): void {
    for (const child of this.children.slice().reverse()) child.parent = null;
  }

  getChildByName(name: string): Node | null {
    return this.children.find((child) => child.name === name) ?? null;
  }

  getChildByPath(path: string): Node | null {
    const names = path.split('/').filter(Boolean);
    return names.reduce<Node | null>((node, name) => node?.getChildByName(name) ?? null, this);
  }

  getSiblingIndex(): number {
    return this._parent?.children.indexOf(this) ?? 0;
  }

  /** -1 is the last place. */
  setSiblingIndex(place: number): void {
    const siblings = this._parent?.children ?? [];
    siblings.splice(this.getSiblingIndex(), 1);
    siblings.splice(place < 0 ? siblings.length + 1 + place : place, 0, this);
  }

  addComponent<T>(wanted: Constructor<T> | string): T {
    const type = classOf(wanted) as Constructor<T & Attachable>;
    for (const needed of requirementsOf(type)) if (!this.getComponent(needed)) this.addComponent(needed);
    const component = new type();
    this.components.push(component);
    component._attach(this);
    wake([component]);
    return component;
  }

  getComponent<T = Part>(wanted: Wanted<T>): T | null {
    const [type, components] = [classOf(wanted), this.components];
    for (let slot = 0; slot < components.length; slot++) {
      const component = components[slot];
      if (component instanceof type) return component;
    }
    return null;
  }

  getComponents<T = Part>(wanted: Wanted<T>): T[] {
    const type = classOf(wanted);
    return this.components.filter((component): component is Part & T => component instanceof type);
  }

  /** Its own and its descendants', the inactive ones included. */
  getComponentsInChildren<T = Part>(wanted: Wanted<T>): T[] {
    return this.getComponents(wanted).concat(...this.children.map((child) => child.getComponentsInChildren(wanted)));
  }

  /** As in the engine, this one passes over the node's own. */
  getComponentInChildren<T = Part>(wanted: Wanted<T>): T | null {
    return this.getComponentsInChildren(wanted)[this.getComponents(wanted).length] ?? null;
  }

  destroy(): boolean {
    if (this._isDoomed) return false;
    this._isDoomed = true;
    this.active = false;
    atFrameEnd(() => {
      this.parent = null;
      this.dismantle();
    });
    return true;
  }

  destroyAllChildren(): void {
    for (const child of this.children) child.destroy();
  }

  /** For the scene, which has no parent to take this from. */
  _setLive(isLive: boolean): void {
    const parts: Part[] = [];
    this.markLive(isLive, parts);
    if (isLive) wake(parts);
    else for (const part of parts) switchOff(part);
  }

  private refresh(): void {
    const isLive = this._active && (this._parent?.activeInHierarchy ?? false);
    this._hasMoved = true;
    if (isLive !== this.activeInHierarchy) this._setLive(isLive);
  }

  private markLive(isLive: boolean, parts: Part[]): void {
    this.activeInHierarchy = isLive;
    parts.push(...this.components);
    for (const child of this.children)
      if (isLive ? child._active : child.activeInHierarchy) child.markLive(isLive, parts);
  }

  private dismantle(): void {
    if (!this.isValid) return;
    for (const child of this.children) child.dismantle();
    for (const component of this.components) dispose(component);
    this.isValid = false;
  }
}

/** With `isStrict`, what will be destroyed at the frame's end is gone already. */
export function isValid(value: unknown, isStrict = false): boolean {
  const { isValid: isAlive = true, _isDoomed = false } = (value ?? { isValid: false }) as Partial<Node>;
  return isAlive && !(isStrict && _isDoomed);
}
