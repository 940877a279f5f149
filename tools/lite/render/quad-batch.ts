import { FLOATS_PER_QUAD } from './quads';
import type { Quads, Sampled } from './quads';

export const MOST_QUADS = 4096;

type Submit = (texture: Sampled, vertices: Float32Array, colours: Int32Array, quads: number) => void;

/** Collects quads for a draw call. As in the engine, a change of texture starts another. */
export class QuadBatch {
  private readonly floats = new Float32Array(FLOATS_PER_QUAD * MOST_QUADS);
  private readonly colours = new Int32Array(4 * MOST_QUADS);
  private texture: Sampled | null = null;
  private count = 0;

  constructor(private readonly submit: Submit) {}

  /** `colour` is RGBA with red lowest. */
  add({ floats, count, texture }: Quads, colour: number): void {
    if (count === 0) return;
    // All of the array is copied, since a view of its used part would be garbage. The next quads cover the rest.
    if (texture !== this.texture || FLOATS_PER_QUAD * this.count + floats.length > this.floats.length) this.flush();
    this.texture = texture;
    this.floats.set(floats, FLOATS_PER_QUAD * this.count);
    this.colours.fill(colour, 4 * this.count, 4 * (this.count += count));
  }

  flush(): void {
    const { texture, floats, colours, count } = this;
    if (texture && count > 0)
      this.submit(texture, floats.subarray(0, FLOATS_PER_QUAD * count), colours.subarray(0, 4 * count), count);
    this.count = 0;
  }
}
