import type { Pack, PackedTree } from '../pack-format';
import type { QuadBatch } from '../quad-batch';
import { input } from './input';
import type { TouchType } from './input';
import { Node } from './node';
import { instantiate, loadPack } from './prefab';
import { Vec2 } from './values';
import { ResolutionPolicy, view } from './view';

/** Runs the scene: one `tick` and one `draw` make a frame. */
class Director {
  /** Counts for the latest frame, where the engine keeps them. */
  readonly root = { device: { numDrawCalls: 0 } };
  private scene = new Node('none');

  getScene(): Node {
    return this.scene;
  }

  runScene(pack: Pack, laterTrees: () => readonly PackedTree[]): void {
    const { designSize } = pack;
    view.setDesignResolutionSize(designSize[0], designSize[1], ResolutionPolicy.FIXED_WIDTH);
    this.scene = instantiate(loadPack(pack, laterTrees));
    this.scene.setLive(true);
    this.scene.runHooks('align');
    // The engine does this in the first frame. Here it can be done while the sheets load.
    this.scene.runHooks('start');
  }

  tick(frameSeconds: number): void {
    const { scene } = this;
    scene.runHooks('start');
    scene.runHooks('update', frameSeconds);
    scene.runHooks('lateUpdate', frameSeconds);
    scene.runHooks('align');
  }

  /** `across` and `down` are shares of the window, from its top left. */
  touch(type: TouchType, id: number, across: number, down: number): void {
    const { width, height } = view.getVisibleSize();
    input.dispatch(this.scene, type, id, new Vec2(across * width, (1 - down) * height));
  }

  draw(batch: QuadBatch): void {
    drawChildren(batch, this.scene, 1, false);
  }
}

/** The hottest loop of a frame. Without JIT, `for…of` and getters cost far more than an index and plain fields. */
function drawChildren(batch: QuadBatch, parent: Node, parentOpacity: number, parentHasMoved: boolean): void {
  const { children } = parent;
  for (let place = 0; place < children.length; place++) {
    const node = children[place];
    if (!node?.isActive) continue;
    const { renderer, fader, box } = node;
    const hasMoved = parentHasMoved || node.hasMoved;
    let opacity = parentOpacity;
    // As in the engine, a renderer's own alpha fades its children too.
    if (renderer && renderer.tint.a < 255) opacity *= renderer.tint.a / 255;
    if (fader && fader.opacity < 255) opacity *= fader.opacity / 255;
    // One that is not drawn keeps its move for when it is.
    node.hasMoved = hasMoved && opacity === 0;
    if (opacity === 0) continue;
    if (hasMoved) node.world.setChild(parent.world, node.position, node.degrees, node.scale);
    if (renderer && box) {
      const { quads, tint } = renderer;
      if (hasMoved || renderer.isStale) {
        quads.begin(node.world);
        renderer.shape(quads, box);
        renderer.isStale = false;
      }
      batch.add(quads, (Math.round(opacity * 255) << 24) | (tint.b << 16) | (tint.g << 8) | tint.r);
    }
    if (node.children.length > 0) drawChildren(batch, node, opacity, hasMoved);
  }
}

export const director = new Director();
