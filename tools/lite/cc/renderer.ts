import { Quads } from '../quads';
import { Component } from './component';
import type { Node } from './node';
import type { UITransform } from './ui';
import { Color } from './values';

export abstract class Renderer extends Component {
  readonly tint = new Color(255, 255, 255);
  /** As last drawn. Most are drawn again unchanged. */
  readonly quads = new Quads();
  /** What it shows has changed since then. */
  isStale = true;

  get color(): Readonly<Color> {
    return this.tint;
  }

  set color({ r, g, b, a }: Readonly<Color>) {
    this.tint.set(r, g, b, a);
  }

  mount(node: Node): void {
    super.mount(node);
    if (this.enabled) node.renderer = this;
  }

  /** Adds its quads, in its node's own space. */
  abstract shape(quads: Quads, box: UITransform): void;
}
