import { Layout } from 'cc';
import type { Component, Node, Prefab } from 'cc';
import { spawn } from './pool';
import type { ComponentClass } from './pool';

/** The items of a list, made as they are needed. The parent's Layout places them. */
export class Rows<T extends Component> {
  private readonly made: T[] = [];

  /** The items are named and numbered from 1. `onMade` is the place to connect an item's buttons. */
  constructor(
    private readonly prefab: Prefab,
    private readonly parent: Node,
    private readonly type: ComponentClass<T>,
    private readonly name: string,
    private readonly onMade?: (item: T, place: number) => void,
  ) {}

  /** Shows an item for each value, and hides the rest. */
  show<Value>(values: readonly Value[], fill: (item: T, value: Value, place: number) => void): void {
    const { made } = this;
    while (made.length < values.length) {
      const item = spawn(this.prefab, this.parent, this.type);
      item.node.name = `${this.name}${made.length + 1}`;
      this.onMade?.(item, made.length);
      made.push(item);
    }
    made.forEach((item, place) => {
      item.node.active = place < values.length;
      if (place < values.length) fill(item, values[place] as Value, place);
    });
    // At once, so that a list inside another, or a ScrollView round it, knows its size in this frame.
    this.parent.getComponent(Layout)?.updateLayout();
  }
}
