import { Affine } from '../cc/math/affine';
import type { Picture } from '../surface';

/** A picture, and where its top left lies in a texture. */
export interface Piece {
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
}

/** What drawing needs of a texture. */
export interface Sampled {
  readonly width: number;
  readonly height: number;
  /** Each lies over those before it. */
  readonly _pieces: readonly Piece[];
  readonly _isSmooth: boolean;
  /** Goes up when its pixels change. */
  readonly _revision: number;
  /** Run when it gives up its pixels. */
  readonly _onEmptied: (() => void)[];
}

/** As in the engine, a vertex is x, y, z, u, v, red, green, blue and alpha. */
export const FLOATS_PER_VERTEX = 9;
export const FLOATS_PER_QUAD = 4 * FLOATS_PER_VERTEX;

/** One renderer's quads, in design pixels on the screen. */
export class Quads {
  floats = new Float32Array(FLOATS_PER_QUAD);
  count = 0;
  texture: Sampled | null = null;
  private transform = new Affine();
  /** The first so many quads have this colour already. */
  private paintedCount = 0;
  private colour = 0;

  /** Starts again. */
  begin(transform: Affine): void {
    this.transform = transform;
    this.count = 0;
  }

  /** The box is in the node's own space, with y up. The source is in the texture's pixels, and `v0` is its top. */
  add(left: number, bottom: number, right: number, top: number, u0: number, v0: number, u1: number, v1: number): void {
    const { texture } = this;
    if (left === right || bottom === top || !texture) return;
    const at = FLOATS_PER_QUAD * this.count++;
    if (at === this.floats.length) this.grow();
    const { floats } = this;
    const { a, b, c, d, tx, ty } = this.transform;
    const x = a * left + c * bottom + tx;
    const y = b * left + d * bottom + ty;
    const width = right - left;
    const height = top - bottom;
    const rightX = x + a * width;
    const rightY = y + b * width;
    const upX = c * height;
    const upY = d * height;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 9] = rightX;
    floats[at + 10] = rightY;
    floats[at + 18] = x + upX;
    floats[at + 19] = y + upY;
    floats[at + 27] = rightX + upX;
    floats[at + 28] = rightY + upY;
    floats[at + 3] = floats[at + 21] = u0 / texture.width;
    floats[at + 12] = floats[at + 30] = u1 / texture.width;
    floats[at + 4] = floats[at + 13] = v1 / texture.height;
    floats[at + 22] = floats[at + 31] = v0 / texture.height;
  }

  /** `colour` is RGBA with red lowest. */
  paint(colour: number): void {
    if (colour === this.colour && this.paintedCount >= this.count) return;
    const { floats } = this;
    const red = (colour & 255) / 255;
    const green = ((colour >> 8) & 255) / 255;
    const blue = ((colour >> 16) & 255) / 255;
    const alpha = (colour >>> 24) / 255;
    for (let at = 5, end = FLOATS_PER_QUAD * this.count; at < end; at += FLOATS_PER_VERTEX) {
      floats[at] = red;
      floats[at + 1] = green;
      floats[at + 2] = blue;
      floats[at + 3] = alpha;
    }
    this.colour = colour;
    this.paintedCount = this.count;
  }

  private grow(): void {
    const floats = new Float32Array(2 * this.floats.length);
    floats.set(this.floats);
    this.floats = floats;
  }
}
