import { Quads } from '../../render/quads';
import { BlendFactor } from '../gfx';
import { Color } from '../math/color';
import type { RGBA } from '../math/color';
import { requireComponent } from '../scene/classes';
import { Component } from '../scene/component';
import type { Drawable, Node } from '../scene/node';
import type { Material, UI } from './render-data';
import { UITransform } from './ui-transform';

@requireComponent(UITransform)
export class UIRenderer extends Component implements Drawable {
  readonly _tint = new Color(255, 255, 255);
  /** As last drawn. Most are drawn again unchanged. */
  readonly _quads = new Quads();
  _isStale = true;
  _dstBlendFactor: number = BlendFactor.ONE_MINUS_SRC_ALPHA;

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

  getRenderMaterial(_place: number): Material {
    return { _addsLight: this._dstBlendFactor === BlendFactor.ONE };
  }

  _renderOwn(batcher: UI): void {
    this._render?.(batcher);
  }

  /** Adds its quads, in its node's own space. */
  _shape(_quads: Quads): void {}

  /** For a script that writes its own vertices. */
  protected _render?(batcher: UI): void;
}
