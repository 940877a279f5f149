import { FLOATS_PER_QUAD } from './quads';
import type { Sampled } from './quads';

export const MOST_QUADS = 4096;

type Submit = (texture: Sampled, addsLight: boolean, vertices: Float32Array, quads: number) => void;

/** Collects quads for a draw call. As in the engine, a change of texture or of blending starts another. */
export class QuadBatch {
  private readonly floats = new Float32Array(FLOATS_PER_QUAD * MOST_QUADS);
  private texture: Sampled | null = null;
  private addsLight = false;
  private count = 0;

  constructor(private readonly submit: Submit) {}

  add(floats: Float32Array, count: number, texture: Sampled | null, addsLight: boolean): void {
    // All of the array is copied, since a view of its used part would be garbage. The next quads cover the rest.
    const isFull = FLOATS_PER_QUAD * this.count + floats.length > this.floats.length;
    if (texture !== this.texture || addsLight !== this.addsLight || isFull) this.flush();
    this.texture = texture;
    this.addsLight = addsLight;
    this.floats.set(floats, FLOATS_PER_QUAD * this.count);
    this.count += count;
  }

  flush(): void {
    const { texture, floats, count } = this;
    if (texture && count > 0) this.submit(texture, this.addsLight, floats.subarray(0, FLOATS_PER_QUAD * count), count);
    this.count = 0;
  }
}
