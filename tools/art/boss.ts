// A boss is a huge armoured meteor with an open core. The game lays plates over the core, and takes them off.
import { BOSS_PLATES } from '../../assets/scripts/app/meteors/meteor-look';
import { ramp } from './canvas';
import { rgb, times } from './colours';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, STEEL } from './materials';
import { plateOf, turned } from './meteors';
import { noiseOf } from './noise';
import { insideBox, slab, topOf } from './relief';
import type { Relief } from './relief';
import { stoneOf } from './stone';

const CORE_RADII = 0.36;
const SPIKES = 8;

export function bossOf(radiusPx: number, colour: string, fire: string): Relief {
  const stone = stoneOf({ seed: 12, radiusPx: 1.04 * radiusPx, colour, fire, lumps: 0.07, heat: 0.9 });
  const [plasma, core, lamp, paint] = [noiseOf(4, 3), rgb(fire), lampOf(fire, 3), paintOf(fire)];
  const corePx = CORE_RADII * radiusPx;
  const spike: Relief = (signedX, y) => {
    const [x, out] = [Math.abs(signedX) / radiusPx, -y / radiusPx];
    const inside = radiusPx * Math.min(0.5 * (1.32 - out) - x, 0.19 - x, out - 0.72 - 0.5 * x);
    const top = radiusPx * (1.32 - 0.68 * out - 0.55 * x);
    return topOf(
      slab(inside, top, 3, out > 1.14 ? paint : STEEL),
      slab(insideBox(signedX, radiusPx * (out - 0.96), 5.5, 0.14 * radiusPx, 4), top + 0.1, 0, DARK_METAL),
      slab(insideBox(signedX, radiusPx * (out - 0.96), 2, 0.11 * radiusPx), top + 0.2, 0, lamp),
    );
  };
  const spikes = Array.from({ length: SPIKES }, (_, place) => turned(spike, (2 * Math.PI * (place + 0.5)) / SPIKES));
  return (x, y) => {
    const from = Math.hypot(x, y);
    if (from < corePx) {
      const swirl = 1 - Math.abs(plasma(x / 26, y / 26));
      const glow = times(core, 0.25 + 1.6 * swirl ** 5 + 7 * ramp(from, corePx, 0) ** 2);
      return { height: 0.8 * radiusPx, colour: times(core, 0.05), glow };
    }
    const tooth = Math.cos(2 * BOSS_PLATES * Math.atan2(y, x)) > 0.2 ? 5 : 0;
    const collar = slab(Math.min(from - corePx, corePx + 11 + tooth - from), 0.92 * radiusPx, 3.5, GUNMETAL);
    const fromJoint = (from * Math.abs(Math.sin((SPIKES / 2) * Math.atan2(y, x)))) / (SPIKES / 2);
    const inBelt = Math.min(from - 0.84 * radiusPx, 1.06 * radiusPx - from, fromJoint - 2.5);
    // The belt has burnt away at the leading edge.
    const belt = y < 0.72 * radiusPx ? slab(inBelt, 1.3 * radiusPx - 0.8 * from, 3, GUNMETAL) : null;
    return topOf(stone(x, y), collar, belt, ...spikes.map((one) => one(x, y)));
  };
}

/** Its picture's foot is the boss's centre. */
export function bossPlateOf(lengthPx: number, fire: string): Relief {
  const plate = plateOf(0.1 * lengthPx, 0.98 * lengthPx, BOSS_PLATES, fire, GUNMETAL);
  return (x, y) => plate(x, y - lengthPx / 2);
}
