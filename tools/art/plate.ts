// Renders metal plates with cut corners, lit from the upper left.
import { channelsOf } from '../../assets/scripts/app/themes/colour';
import type { Pixels } from '../project/picture';
import type { Rgba } from './canvas';

/** How much is cut off each corner, in pixels, clockwise from the upper left. */
export type Cuts = readonly [number, number, number, number];

/** A point on a plate. */
export interface Spot {
  /** In pixels from the picture's upper left. */
  readonly x: number;
  readonly y: number;
  /** From 0 at the top to 1 at the bottom. */
  readonly down: number;
  /** To the nearest edge. */
  readonly depthPx: number;
  /** How far that edge faces the light, from -1 to 1. */
  readonly facing: number;
}

const SAMPLES = 3;
const KEY_LIGHT = { x: -0.5, y: -0.87 };
const DIAGONAL = Math.SQRT1_2;

export function paintOf(hex: string, alpha = 1): Rgba {
  return [...channelsOf(hex), alpha];
}

export function mix(from: Rgba, to: Rgba, share: number): Rgba {
  const at = (channel: 0 | 1 | 2 | 3): number =>
    from[channel] + (to[channel] - from[channel]) * Math.min(1, Math.max(0, share));
  return [at(0), at(1), at(2), at(3)];
}

/** A sloped edge of this metal. */
export function bevel(shadow: string, middle: string, highlight: string, facing: number): Rgba {
  return mix(paintOf(middle), paintOf(facing > 0 ? highlight : shadow), Math.abs(facing));
}

export function plate(width: number, height: number, cuts: Cuts, paintAt: (spot: Spot) => Rgba): Pixels {
  const spotAt = (x: number, y: number): Spot => {
    const [right, bottom] = [width - x, height - y];
    const edges = [
      [x, -1, 0],
      [y, 0, -1],
      [right, 1, 0],
      [bottom, 0, 1],
      [(x + y - cuts[0]) * DIAGONAL, -DIAGONAL, -DIAGONAL],
      [(right + y - cuts[1]) * DIAGONAL, DIAGONAL, -DIAGONAL],
      [(right + bottom - cuts[2]) * DIAGONAL, DIAGONAL, DIAGONAL],
      [(x + bottom - cuts[3]) * DIAGONAL, -DIAGONAL, DIAGONAL],
    ] as const;
    const [depthPx, outX, outY] = edges.reduce((nearest, edge) => (edge[0] < nearest[0] ? edge : nearest));
    return { x, y, down: y / height, depthPx, facing: outX * KEY_LIGHT.x + outY * KEY_LIGHT.y };
  };
  const rgba = new Uint8ClampedArray(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    let [red, green, blue, cover] = [0, 0, 0, 0];
    for (let sample = 0; sample < SAMPLES ** 2; sample++) {
      const x = (pixel % width) + ((sample % SAMPLES) + 0.5) / SAMPLES;
      const spot = spotAt(x, Math.floor(pixel / width) + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES);
      if (spot.depthPx < 0) continue;
      const [r, g, b, alpha] = paintAt(spot);
      [red, green, blue, cover] = [red + r * alpha, green + g * alpha, blue + b * alpha, cover + alpha];
    }
    if (cover > 0) rgba.set([red / cover, green / cover, blue / cover, (255 * cover) / SAMPLES ** 2], 4 * pixel);
  }
  return { width, height, rgba: Buffer.from(rgba) };
}

/** With this many shades in each channel. Fewer shades make a much smaller file. */
export function withShades({ width, height, rgba }: Pixels, shades: number): Pixels {
  const step = 255 / (shades - 1);
  const rounded = Buffer.from(rgba.map((value) => Math.round(step * Math.round(value / step))));
  for (let at = 0; at < rounded.length; at += 4) if (rounded[at + 3] === 0) rounded.fill(0, at, at + 3);
  return { width, height, rgba: rounded };
}
