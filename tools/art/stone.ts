import { Random } from '../../assets/scripts/core/random';
import { ramp } from './canvas';
import { BLACK, mix, plus, rgb, times } from './colours';
import { noiseOf } from './noise';
import type { Relief } from './relief';

export interface Stone {
  readonly seed: number;
  readonly radiusPx: number;
  readonly colour: string;
  /** Of its veins and its lower edge, if they are not its own colour. */
  readonly fire?: string;
  /** How far its outline strays from a circle, as a share of its radius. */
  readonly lumps: number;
  /** How brightly its veins and its lower edge burn. It is 0 for a cold rock. */
  readonly heat: number;
}

const GREY = rgb('#77747c');
const CRATERS = 9;
const FACES = 26;

/** A chipped and cratered rock. */
export function stoneOf({ seed, radiusPx, colour, fire: fireColour = colour, lumps, heat }: Stone): Relief {
  const random = new Random(seed);
  const [swell, grain, veins] = [noiseOf(seed, 2), noiseOf(seed + 1, 3, 0.55), noiseOf(seed + 2, 2, 0.4)];
  const craters = Array.from({ length: CRATERS }, (_, place) => {
    const [radians, reach] = [2.4 * place + random.between(0, 1), Math.sqrt((place + 0.4) / CRATERS) * 0.86];
    const size = place % 3 === 0 ? random.between(0.22, 0.32) : random.between(0.09, 0.17);
    return { x: reach * Math.cos(radians), y: reach * Math.sin(radians), z: Math.sqrt(1 - reach * reach), size };
  });
  // Flat cuts through the ball give it the broken faces of a rock.
  const faces = Array.from({ length: FACES }, (_, place) => {
    const [radians, z] = [2.4 * place + random.between(0, 0.8), 0.12 + (0.85 * place) / FACES];
    const lean = Math.sqrt(1 - z * z);
    const depth = 1 - random.between(0.02, 0.06 + lumps);
    return { x: lean * Math.cos(radians), y: lean * Math.sin(radians), z, depth };
  });
  const fire = rgb(fireColour);
  const body = mix(GREY, times(rgb(colour), 0.56), 0.72);
  const sizePx = radiusPx * (1 + 0.45 * lumps);

  return (px, py) => {
    const stretch = sizePx * (1 + 0.6 * lumps * swell((0.9 * px) / radiusPx, (0.9 * py) / radiusPx));
    const [x, y] = [px / stretch, py / stretch];
    const ball = 1 - x * x - y * y;
    if (ball <= 0) return null;
    let z = Math.sqrt(ball);
    for (const face of faces) z = Math.min(z, (face.depth - face.x * x - face.y * y) / face.z);
    if (z <= 0) return null;
    let [dent, floor] = [0, 0];
    for (const crater of craters) {
      const from = Math.sqrt((x - crater.x) ** 2 + (y - crater.y) ** 2 + 0.25 * (z - crater.z) ** 2) / crater.size;
      if (from > 1.6) continue;
      dent += crater.size * (0.16 * Math.exp(-(((from - 1) / 0.22) ** 2)) - 0.42 * Math.max(0, 1 - from ** 3));
      floor = Math.max(floor, ramp(from, 1, 0.6));
    }
    const rough = grain(2.6 * x, 2.6 * y, 2.6 * z);
    const crack = ramp(Math.abs(veins(1.15 * x, 1.15 * y, 1.15 * z)), 0.06, 0.012) * ramp(y + 0.5 * rough, -0.55, 0.5);
    const edge = ramp(y - 0.75 * z + 0.25 * rough, 0.02, 0.95) ** 2;
    return {
      height: sizePx * (0.8 * z + dent + 0.03 * rough - 0.025 * crack * Math.sign(heat)),
      colour: times(body, (1 + 0.35 * rough) * (1 - 0.35 * floor)),
      gloss: 0.08,
      glow: heat > 0 ? plus(times(fire, 2.4 * heat * crack), fire, 6 * heat * edge) : BLACK,
    };
  };
}
