// Each kind of meteor: three shapes, and what is left of it as its armour breaks off.
import { SHAPES_PER_KIND } from '../../assets/scripts/app/meteors/meteor-look';
import type { Armour } from '../../assets/scripts/app/meteors/meteor-look';
import { ramp } from './canvas';
import { BLACK, plus, rgb } from './colours';
import { lampOf, DARK_METAL, GUNMETAL, paintOf, STEEL } from './materials';
import { insideBox, slab, topOf } from './relief';
import type { Relief } from './relief';
import { stoneOf } from './stone';

export interface MeteorDesign {
  readonly radiusPx: number;
  readonly colour: string;
  readonly armour: Armour;
  /** From 0. */
  readonly shape: number;
  /** 0 while it is whole, and then 1 and 2. */
  readonly damage: number;
}

const LUMPS: Readonly<Record<Armour, number>> = { none: 0.3, bands: 0.08, plates: 0.1 };

export function meteorOf(design: MeteorDesign): Relief {
  const { radiusPx, colour, armour, shape, damage } = design;
  const stone = stoneOf({
    seed: 7 * radiusPx + 31 * shape,
    radiusPx: radiusPx * (armour === 'none' ? 1.1 : 1.02),
    colour,
    lumps: LUMPS[armour] + 0.06 * damage,
    heat: 0.8 + 0.35 * damage,
  });
  const pieces = armour === 'bands' ? bandsOf(design) : armour === 'plates' ? platesOf(design) : [];
  const fire = rgb(colour);
  return (x, y) => {
    const metal = topOf(...pieces.map((piece) => piece(x, y)));
    // Armour at the leading edge glows as the rock does.
    const heat = 4 * ramp(y + 0.5 * Math.sqrt(x * x + y * y), 0.95 * radiusPx, 1.85 * radiusPx) ** 2;
    return topOf(stone(x, y), metal && { ...metal, glow: plus(metal.glow ?? BLACK, fire, heat) });
  };
}

export function turned(relief: Relief, radians: number): Relief {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return (x, y) => relief(x * cos + y * sin, y * cos - x * sin);
}

/** Two hoops that stand out from the rock, each with a lug at either end. */
function bandsOf({ radiusPx, colour, shape, damage }: MeteorDesign): Relief[] {
  const [lamp, reachPx] = [lampOf(colour, 2.4), 1.12 * radiusPx];
  const band =
    (bow: number, liftPx: number): Relief =>
    (x, y) => {
      const z = Math.sqrt(Math.max(0, reachPx ** 2 - x * x));
      const off = y - bow * z;
      const top = 0.82 * Math.sqrt(Math.max(0, reachPx ** 2 - x * x - 0.8 * y * y)) + liftPx;
      const along = Math.abs(Math.asin(Math.min(1, Math.abs(x) / reachPx)) - 0.42);
      const lug = Math.abs(x) - reachPx + 4;
      return topOf(
        z > 0 ? slab(0.14 * radiusPx - Math.abs(off), top, 2, STEEL) : null,
        slab(Math.min(1.7 - Math.abs(off), 20 * (0.24 - along)), top + 0.2, 0, lamp),
        slab(insideBox(lug, y - bow * 10, 7, 0.27 * radiusPx, 4), 0.55 * radiusPx, 3, GUNMETAL),
        slab(insideBox(lug, y - bow * 10, 1.5, 0.12 * radiusPx), 0.56 * radiusPx, 0, lamp),
      );
    };
  const tilt = [0.62, 0.95, 0.3][shape % SHAPES_PER_KIND] ?? 0;
  return [turned(band(0.3, 3), tilt), turned(band(-0.3, 1), tilt - 1.25)].slice(damage);
}

/** Plates round the rim, which give it straight sides and sharp corners. */
function platesOf({ radiusPx, colour, shape, damage }: MeteorDesign): Relief[] {
  const count = [6, 5, 7][shape % SHAPES_PER_KIND] ?? 6;
  const plate = plateOf(0.56 * radiusPx, 1.2 * radiusPx, count, colour);
  const isLost = (place: number): boolean => [3, 2, 5, 0].slice(0, 2 * damage).includes(place);
  return Array.from({ length: count }, (_, place) => place)
    .filter((place) => !isLost(place))
    .map((place) => turned(plate, (2 * Math.PI * place) / count + 0.2 * shape));
}

/** One of `count` plates of a ring, pointing up, with a ridge along its middle. */
export function plateOf(innerPx: number, outerPx: number, count: number, colour: string, metal = STEEL): Relief {
  const half = Math.PI / count;
  const [cos, sin] = [Math.cos(half), Math.sin(half)];
  const [lamp, paint] = [lampOf(colour, 2.6), paintOf(colour)];
  const depthPx = outerPx - innerPx;
  return (signedX, y) => {
    const [x, out] = [Math.abs(signedX), -y];
    const fromTip = (outerPx - out) * cos - x * sin;
    const inside = Math.min(out * sin - x * cos - 0.03 * outerPx, fromTip, out - innerPx);
    if (inside < 0) return null;
    const top = 0.92 * outerPx - 0.5 * out * (out / outerPx) - 0.26 * x;
    return topOf(
      slab(inside, top, 2.4, fromTip < 0.2 * depthPx ? paint : metal),
      slab(insideBox(x, out - innerPx - 0.24 * depthPx, 0.3 * innerPx, 0.11 * depthPx, 2), top + 0.1, 0, DARK_METAL),
      slab(insideBox(x, out - innerPx - 0.24 * depthPx, 0.24 * innerPx, 0.04 * depthPx), top + 0.2, 0, lamp),
    );
  };
}
