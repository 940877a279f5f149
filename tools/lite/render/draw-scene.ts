import { BlendFactor } from '../cc/gfx';
import { overlapOf } from '../cc/math/boxes';
import type { Rect } from '../cc/math/boxes';
import type { Node } from '../cc/scene/node';
import type { WebGlScreen } from './webgl';

const ADDS_LIGHT = BlendFactor.ONE;

export function drawScene(display: WebGlScreen, scene: Node): void {
  drawChildren(display, scene, 1, false, null);
  display.batch.flush();
}

/** The hottest loop of a frame. Without JIT, `for…of` and getters cost far more than an index and plain fields. */
function drawChildren(
  display: WebGlScreen,
  parent: Node,
  parentOpacity: number,
  parentHasMoved: boolean,
  clip: Rect | null,
): void {
  const { children } = parent;
  for (let place = 0; place < children.length; place++) {
    const node = children[place];
    if (!node?._active) continue;
    const { _renderer: renderer, _fader: fader } = node;
    const hasMoved = parentHasMoved || node._hasMoved;
    let opacity = parentOpacity;
    // As in the engine, a renderer's own alpha fades its children too.
    if (renderer && renderer._tint.a < 255) opacity *= renderer._tint.a / 255;
    if (fader && fader._opacity < 255 && fader._enabled) opacity *= fader._opacity / 255;
    // One that is not drawn keeps its move for when it is.
    node._hasMoved = hasMoved && opacity === 0;
    if (opacity === 0) continue;
    if (hasMoved) node._world.setChild(parent._world, node._position, node._degrees, node._scale);
    if (renderer) {
      const { _quads: quads, _tint: tint } = renderer;
      if (hasMoved || renderer._isStale) {
        quads.begin(node._world);
        renderer._shape(quads);
        renderer._isStale = false;
      }
      if (renderer._enabled && quads.count > 0) {
        quads.paint((Math.round(opacity * 255) << 24) | (tint.b << 16) | (tint.g << 8) | tint.r);
        display.batch.add(quads.floats, quads.count, quads.texture, renderer._dstBlendFactor === ADDS_LIGHT);
      } else if (renderer._enabled) {
        renderer._renderOwn(display.batcher);
      }
    }
    if (node._clip) {
      const inner = clip ? overlapOf(clip, node._clip()) : node._clip();
      display.clipTo(inner);
      drawChildren(display, node, opacity, hasMoved, inner);
      display.clipTo(clip);
    } else if (node.children.length > 0) {
      drawChildren(display, node, opacity, hasMoved, clip);
    }
  }
}
