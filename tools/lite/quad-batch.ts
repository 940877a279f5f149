import { FLOATS_PER_QUAD } from './quads';
import type { Quads } from './quads';

export const MOST_QUADS = 4096;

/** Collects quads for one draw call. */
export class QuadBatch {
  private readonly floats = new Float32Array(FLOATS_PER_QUAD * MOST_QUADS);
  private readonly colours = new Int32Array(4 * MOST_QUADS);
  private count = 0;

  constructor(private readonly submit: (vertices: Float32Array, colours: Int32Array, quads: number) => void) {}

  /** `colour` is RGBA with red lowest. */
  add({ floats, count }: Quads, colour: number): void {
    // All of the array is copied, since a view of its used part would be garbage. The next quads cover the rest.
    if (FLOATS_PER_QUAD * this.count + floats.length > this.floats.length) this.flush();
    this.floats.set(floats, FLOATS_PER_QUAD * this.count);
    this.colours.fill(colour, 4 * this.count, 4 * (this.count += count));
  }

  flush(): void {
    const { floats, colours, count } = this;
    if (count > 0) this.submit(floats.subarray(0, FLOATS_PER_QUAD * count), colours.subarray(0, 4 * count), count);
    this.count = 0;
  }
}
