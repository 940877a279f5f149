import { instantiate } from 'cc';
import type { Component, Node, Prefab } from 'cc';
import type { WarmUpTask } from '../../app/navigation/warm-up';

export type ComponentClass<T extends Component> = new () => T;

/** Makes an instance of a prefab that is in no scene, and gives the component on its root. */
export function instanceOf<T extends Component>(prefab: Prefab, type: ComponentClass<T>): T {
  const node = instantiate(prefab);
  const component = node.getComponent(type);
  if (!component) throw new Error(`The root of the prefab ${node.name} lacks its script.`);
  return component;
}

/** The same, hidden under a parent. */
export function spawn<T extends Component>(prefab: Prefab, parent: Node, type: ComponentClass<T>): T {
  const component = instanceOf(prefab, type);
  component.node.active = false;
  parent.addChild(component.node);
  return component;
}

/** Copies a component's node, and puts the copy just after it. */
export function copyOf<T extends Component>({ node }: T, type: ComponentClass<T>): T {
  const copy = instantiate(node);
  node.parent?.insertChild(copy, node.getSiblingIndex() + 1);
  return copy.getComponent(type) as T;
}

/** Instances of one prefab, made in advance so that steady play makes no nodes. It grows only if they run out. */
export class Pool<T extends Component> {
  private readonly idle: T[] = [];
  private readonly busy: T[] = [];

  constructor(
    private readonly prefab: Prefab,
    private readonly parent: Node,
    private readonly type: ComponentClass<T>,
    private readonly onMade: (node: Node) => void,
  ) {}

  /** Makes this many in all, so many a frame. */
  filling(count: number, perFrame: number): WarmUpTask {
    const isFull = (): boolean => this.idle.length + this.busy.length >= count;
    return () => {
      for (let made = 0; made < perFrame && !isFull(); made++) this.idle.push(this.make());
      return isFull();
    };
  }

  take(): T {
    const item = this.idle.pop() ?? this.make();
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

  private make(): T {
    const item = spawn(this.prefab, this.parent, this.type);
    this.onMade(item.node);
    return item;
  }
}

/** Shows one of `made` for each value, and hides the rest. If there are too few, the last is copied. */
export function showEach<T extends Component, Value>(
  made: T[],
  type: ComponentClass<T>,
  values: readonly Value[],
  show: (item: T, value: Value) => void,
): void {
  while (made.length < values.length) made.push(copyOf(made[made.length - 1] as T, type));
  for (let place = 0, item = made[0]; item; item = made[++place]) {
    item.node.active = place < values.length;
    if (place < values.length) show(item, values[place] as Value);
  }
}
