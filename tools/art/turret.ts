// The turret: a dome on a pedestal, a barrel for each weapon, and the jaws that open beside it.
import type { Palette } from '../../assets/scripts/app/themes/theme';
import { BARREL_SCALE } from '../../assets/scripts/app/weapons/weapon-look';
import type { Tube, WeaponLook } from '../../assets/scripts/app/weapons/weapon-look';
import { ramp } from './canvas';
import { rgb, times } from './colours';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, STEEL } from './materials';
import { insideBox, slab, topOf } from './relief';
import type { Material, Relief, Surface } from './relief';

const ARMOUR: Material = { colour: rgb('#8e9bb4'), gloss: 0.7 };
const DOME_PX = 56;

/** The colours of a dome: `rim` for its lamps, `barrel` for its stripes, and the material of its plates. */
export type Livery = Pick<Palette, 'rim' | 'barrel'> & { readonly armour?: Material };

export function domeOf({ rim, barrel, armour = ARMOUR }: Livery): Relief {
  const [lamp, stripe, core] = [lampOf(rim, 2.2), paintOf(barrel), rgb(rim)];
  const dome: Relief = (x, y) => {
    const from = Math.hypot(x, y);
    const fromSeam = (from * Math.abs(Math.sin(3 * Math.atan2(x, y)))) / 3;
    const curve = 40 + 0.62 * Math.sqrt(Math.max(0, (DOME_PX + 3) ** 2 - from * from));
    const eye = { colour: times(core, 0.1), gloss: 1, glow: times(core, 0.35 + 5 * ramp(from, 17, 0) ** 2) };
    return topOf(
      slab(DOME_PX + 6 - from, 40, 4, DARK_METAL),
      slab(1.6 - Math.abs(from - 27), 72.5, 0, lamp),
      slab(Math.min(DOME_PX - from, from - 30, fromSeam - 1.3), curve, 2, from > 47 && y < 0 ? stripe : armour),
      slab(30 - from, 72, 0, DARK_METAL),
      slab(Math.min(24 - from, from - 17), 79, 2.5, STEEL),
      from < 17 ? { ...eye, height: 72 + 0.6 * Math.sqrt(17 ** 2 - from * from) } : null,
    );
  };
  const pedestal: Relief = (signedX, y) => {
    const x = Math.abs(signedX);
    const curve = -(x * x) / 520;
    const isSlat = Math.sin(x * 0.85) > 0;
    return topOf(
      slab(Math.min(insideBox(x, y - 84, 122, 22, 14)), 22 + curve + 14, 4, DARK_METAL),
      slab(Math.min(y - 18, 84 - y, 0.8 * (74 + 0.6 * (y - 18) - x)), 36 + curve, 4, GUNMETAL),
      slab(insideBox(x - 66 - 0.42 * (y - 20), y - 36, 13, 44, 8), 44 - 0.25 * (x - 66) + 0.2 * (y - 40), 4, armour),
      slab(insideBox(x - 66 - 0.42 * (y - 20), y - 56, 13, 5), 44.2 - 0.25 * (x - 66) + 0.2 * (y - 40), 0, stripe),
      slab(insideBox(x - 66 - 0.42 * (y - 20), y - 22, 2, 15), 44.2 - 0.25 * (x - 66) + 0.2 * (y - 40), 0, lamp),
      slab(insideBox(x, y - 73, 44, 5), 36.2 + curve, 0, isSlat ? lampOf(barrel, 1.4) : DARK_METAL),
      slab(insideBox((x % 36) - 18, y - 95, 12, 1.5), x < 108 ? 36.2 + curve : 0, 0, lamp),
    );
  };
  return (x, y) => topOf(dome(x, y), Math.abs(x) < 122 ? pedestal(x, y) : null);
}

/** Its picture's foot is the turret's centre. */
export function barrelOf({ tubes, colour }: WeaponLook, lengthPx: number): Relief {
  const [lamp, paint] = [lampOf(colour, 2), paintOf(colour)];
  const tubeAt = (tube: Tube, place: number, x: number, out: number): Surface | null => {
    const { along, halfWidths, across = [0, 0], finish } = tube;
    const share = (out - along[0]) / (along[1] - along[0]);
    const half = halfWidths[0] + (halfWidths[1] - halfWidths[0]) * share;
    const off = Math.abs(x - across[0] - (across[1] - across[0]) * share);
    const fromEnd = Math.min(out - along[0], along[1] - out);
    if (off > half || fromEnd < 0) return null;
    const round = 10 + 8 * place + 0.8 * Math.sqrt(half * half - off * off);
    if (finish === 'steel') return slab(fromEnd, BARREL_SCALE * round, 1.6, ARMOUR);
    const fromJoint = Math.abs(((along[1] - out + 6) % 12) - 6);
    const isSlot = off < 0.3 * half && fromEnd > 3.5;
    const isLit = off < 0.15 * half && fromJoint > 1.6 && fromEnd > 4.5;
    const isPainted = finish < 0 && fromEnd > 2.5 && (off > 0.55 * half || half < 9);
    const metal = isSlot ? DARK_METAL : isPainted ? paint : finish > 0.15 ? STEEL : GUNMETAL;
    const top = BARREL_SCALE * round - (isSlot ? 2 : 0) - 2 * ramp(fromJoint, 1.2, 0.2);
    return slab(fromEnd, top, 1.6, isLit ? lamp : metal);
  };
  return (x, y) =>
    topOf(
      ...tubes.map((tube, place) => tubeAt(tube, place, Math.abs(x) / BARREL_SCALE, (lengthPx / 2 - y) / BARREL_SCALE)),
    );
}

/** The left one, pointing up. */
export function jawOf({ rim }: Palette): Relief {
  const lamp = lampOf(rim, 2);
  return (x, y) => {
    const inside = Math.min(insideBox(x, y, 12, 46, 5), 0.85 * (x + 0.6 * (y + 46) - 8));
    return topOf(slab(inside, 20 + 0.4 * x, 3, ARMOUR), slab(insideBox(x - 4, y - 6, 1.4, 22), 21.8, 0, lamp));
  };
}
