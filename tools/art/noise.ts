import { createNoise3D } from 'simplex-noise';
import { Random } from '../../assets/scripts/core/random';

/** From about -1 to 1, with features about one unit across. */
export type Noise = (x: number, y: number, z?: number) => number;

/** Each further octave is twice as fine, and `roughness` times as strong. */
export function noiseOf(seed: number, octaves = 1, roughness = 0.5): Noise {
  const random = new Random(seed);
  const simplex = createNoise3D(() => random.fraction());
  return (x, y, z = 0) => {
    let [sum, total] = [0, 0];
    for (let octave = 0, scale = 1, weight = 1; octave < octaves; octave++, scale *= 2, weight *= roughness) {
      sum += weight * simplex(x * scale + 17 * octave, y * scale, z * scale);
      total += weight;
    }
    return sum / total;
  };
}

/** From 0 to 1, and always the same for one cell of a grid. */
export function diceAt(column: number, row: number, seed = 0): number {
  let bits = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row + 0x9e37, 0x165667b1) ^ Math.imul(seed + 1, 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
