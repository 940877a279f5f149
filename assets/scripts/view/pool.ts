import { instantiate } from 'cc';
import type { Component, Node, Prefab } from 'cc';
import type { Chore } from '../app/chores';
import { boxOf } from './nodes';

export type ComponentClass<T extends Component> = new () => T;

/** Makes a hidden instance of a prefab, and gives the component on its root. */
export function spawn<T extends Component>(
  prefab: Prefab,
  parent: Node | ((made: T) => Node),
  type: ComponentClass<T>,
): T {
  const node = instantiate(prefab);
  const component = node.getComponent(type);
  if (!component) throw new Error(`The root of the prefab ${node.name} lacks its script.`);
  node.active = false;
  (typeof parent === 'function' ? parent(component) : parent).addChild(node);
  return component;
}

/** Moves a node to the middle of one of its parent's equal cells, counted row by row from 0. */
export function placeInGrid(node: Node, parent: Node, place: number, rows: number, columns = 1): void {
  const { width, height } = boxOf(parent);
  const [across, down] = [(place % columns) + 0.5, Math.floor(place / columns) + 0.5];
  node.setPosition((across / columns - 0.5) * width, (0.5 - down / rows) * height);
}

/** Fills a node's box with instances in equal cells, row by row. They are named and numbered from 1. */
export function spawnGrid<T extends Component>(
  prefab: Prefab,
  parent: Node,
  type: ComponentClass<T>,
  name: string,
  rows: number,
  columns = 1,
): T[] {
  return Array.from({ length: rows * columns }, (_, place) => {
    const made = spawn(prefab, parent, type);
    made.node.name = `${name}${place + 1}`;
    placeInGrid(made.node, parent, place, rows, columns);
    return made;
  });
}

/** Instances of one prefab, made in advance so that steady play makes no nodes. It grows only if they run out. */
export class Pool<T extends Component> {
  private readonly idle: T[] = [];
  private readonly busy: T[] = [];

  constructor(
    private readonly prefab: Prefab,
    private readonly parent: Node,
    private readonly type: ComponentClass<T>,
  ) {}

  /** Makes this many in all, so many a frame. */
  filling(count: number, perFrame: number): Chore {
    const isFull = (): boolean => this.idle.length + this.busy.length >= count;
    return () => {
      for (let made = 0; made < perFrame && !isFull(); made++)
        this.idle.push(spawn(this.prefab, this.parent, this.type));
      return isFull();
    };
  }

  take(): T {
    const item = this.idle.pop() ?? spawn(this.prefab, this.parent, this.type);
    item.node.active = true;
    this.busy.push(item);
    return item;
  }

  /** Visits those in use, and takes back each for which `keep` is false. */
  sweep(keep: (item: T) => boolean): void {
    const { busy } = this;
    let kept = 0;
    for (let place = 0, item = busy[0]; item; item = busy[++place]) {
      if (keep(item)) {
        busy[kept++] = item;
      } else {
        item.node.active = false;
        this.idle.push(item);
      }
    }
    if (kept < busy.length) busy.length = kept;
  }

  clear(): void {
    this.sweep(() => false);
  }
}
