import { Quads } from '../../render/quads';
import { Color } from '../math/color';
import type { RGBA } from '../math/color';
import { requireComponent } from '../scene/classes';
import { Component } from '../scene/component';
import type { Drawable, Node } from '../scene/node';
import { UITransform } from './ui-transform';

@requireComponent(UITransform)
export abstract class UIRenderer extends Component implements Drawable {
  readonly _tint = new Color(255, 255, 255);
  /** As last drawn. Most are drawn again unchanged. */
  readonly _quads = new Quads();
  _isStale = true;

  get color(): Readonly<Color> {
    return this._tint;
  }

  set color(color: RGBA) {
    this._tint.set(color);
  }

  _attach(node: Node): void {
    super._attach(node);
    node._renderer = this;
  }

  /** Adds its quads, in its node's own space. */
  abstract _shape(quads: Quads): void;
}
