// The twin of view/common/PictureBatch.ts: as much of the engine's renderer as that file uses.
import type { QuadBatch } from '../../render/quad-batch';
import { FLOATS_PER_QUAD } from '../../render/quads';
import type { Texture2D } from '../assets/texture';

/** All that the lite runtime knows of a material. */
export interface Material {
  readonly _addsLight: boolean;
}

/** It draws only whole quads that follow each other. */
class Chunk {
  readonly bufferId = 0;
  readonly vertexOffset = 0;
  _indices: Uint16Array = new Uint16Array();
  readonly vertexAccessor = {
    appendIndices: (_bufferId: number, indices: Uint16Array): void => void (this._indices = indices),
  };

  constructor(readonly vb: Float32Array) {}
}

export class RenderData {
  chunk = new Chunk(new Float32Array());
  material: Material | null = null;

  static add(): RenderData {
    return new RenderData();
  }

  resize(vertexCount: number, _indexCount: number): void {
    this.chunk = new Chunk(new Float32Array((FLOATS_PER_QUAD * vertexCount) / 4));
  }

  // The engine needs these three to tell when a draw call ends. The lite runtime compares the textures themselves.
  updateNode(_renderer: object): void {}
  updateTexture(_texture: Texture2D): void {}
  updateHash(): void {}
}

/** The engine's name for its batcher. */
export class UI {
  constructor(private readonly batch: QuadBatch) {}

  commitComp(
    _renderer: object,
    data: RenderData,
    texture: Texture2D,
    assembler: { fillBuffers(): void },
    _node: null,
  ): void {
    assembler.fillBuffers();
    const { vb, _indices: indices } = data.chunk;
    const [from, quads] = [(FLOATS_PER_QUAD * (indices[0] ?? 0)) / 4, indices.length / 6];
    this.batch.add(
      vb.subarray(from, from + FLOATS_PER_QUAD * quads),
      quads,
      texture,
      data.material?._addsLight ?? false,
    );
  }
}
