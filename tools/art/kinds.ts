// The campaign's seven kinds of meteor, each with an outline of its own. All are laid out for a radius of 40.
import type { Palette } from '../../assets/scripts/app/themes/theme';
import { ramp } from './canvas';
import { BLACK, mix, rgb, times, WHITE } from './colours';
import { fromHoneycomb } from './lights';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, PORCELAIN, STEEL } from './materials';
import { dome, insideBox, insidePolygon, onSpoke, slab, topOf } from './relief';
import type { Relief } from './relief';
import { stoneOf } from './stone';

export const KIND_RADIUS_PX = 40;

/** `damage` is 0 while it is whole. */
type Design = (colour: string, palette: Palette, damage: number) => Relief;

/** A spiked mine, whose shell can barely hold its fire. */
const volatile: Design = (colour, { gold, bossFire }) => {
  const [tip, fire] = [lampOf(colour, 1.3), mix(rgb(gold), rgb(bossFire), 0.6)];
  return (x, y) => {
    const from = Math.hypot(x, y);
    const [across, out] = onSpoke(x, y, 8);
    const bulge = 1 + (from / 44) ** 3;
    const fromSeam = 27 * fromHoneycomb((x * bulge) / 27, (y * bulge) / 27);
    const isCore = from < 16;
    const shell = dome(from, 35, 4 + Math.min(fromSeam, 4), GUNMETAL);
    return topOf(
      slab(Math.min(0.38 * (58 - out) - Math.abs(across), out - 26), 16, 7, out > 43 ? tip : STEEL),
      dome(from, 34, 4, { colour: BLACK, glow: times(fire, 1.3 + 7 * ramp(from, 15, 0)) }),
      fromSeam > 2.3 && !isCore ? shell : null,
    );
  };
};

/** Two rocks, stapled over a burning seam. */
const splitter: Design = (colour) => {
  const [left, right] = [21, 34].map((seed) => stoneOf({ seed, radiusPx: 27, colour, lumps: 0.16, heat: 0.7 }));
  const [seam, lamp] = [lampOf(colour, 5), lampOf(colour, 2.4)];
  return (x, y) => {
    const fromSeam = Math.abs(x - 0.9 * (Math.abs(((y + 60) % 14) - 7) - 3.5));
    return topOf(
      fromSeam > 2.4 ? ((x < 0 ? left?.(x + 25, y + 3) : right?.(x - 25, y - 3)) ?? null) : null,
      slab(insideBox(x, y, 7, 21, 5), 2, 0, seam),
      slab(insideBox(x, y + 8, 17, 3.6, 2), 27, 2, STEEL),
      slab(insideBox(Math.abs(x) - 17, y + 8, 5, 7, 3), 29, 2, GUNMETAL),
      slab(insideBox(Math.abs(x) - 17, y + 8, 1.3, 3), 29.2, 0, lamp),
    );
  };
};

/** A dart of ice, with its head down. */
const comet: Design = (colour) => {
  const ice = rgb(colour);
  const [head, fin] = [
    [0, 44, 21, 33, 29, 10, 19, -18, 0, -58, -19, -18, -29, 10, -21, 33],
    [14, 24, 32, 14, 39, -42, 18, -12],
  ];
  return (x, y) => {
    const glow = times(ice, 0.12 + 5 * ramp(y + 0.25 * Math.abs(x), 14, 52) ** 2);
    const material = { colour: mix(times(ice, 0.6), WHITE, 0.3 * ramp(y, -50, 20)), gloss: 1, glow };
    return topOf(
      slab(insidePolygon(x, y, head), 30, 24, material),
      slab(insidePolygon(Math.abs(x), y, fin), 11, 9, { ...material, colour: times(ice, 0.45) }),
    );
  };
};

/** A rock behind a square shield of layered plates. */
const armoured: Design = (colour, _palette, damage) => {
  const stone = stoneOf({ seed: 9, radiusPx: 33, colour, lumps: 0.1, heat: 1.2 });
  const [lamp, paint] = [lampOf(colour, 3), paintOf(colour)];
  return (signedX, y) => {
    const x = Math.abs(signedX);
    const [ridge, down] = [-0.3 * x, y + 0.45 * x];
    const inShield = insidePolygon(x, y, [-9, -36, 37, -36, 41, 24, 0, 48, -9, 48]);
    const isTorn = damage > 0 && signedX + 0.6 * y + 4 * Math.sin(y / 3) < 4 && y < 18;
    const plates = topOf(
      slab(Math.min(inShield, 2 - down), 44 + ridge, 3, GUNMETAL),
      slab(Math.min(inShield, down - 3, 25 - down), 47 + ridge, 3, STEEL),
      slab(Math.min(inShield, down - 26), 51 + ridge, 3, down > 33 && down < 41 ? paint : STEEL),
      slab(insideBox(x, y + 0.18 * x + 15, 24, 5.5, 3), 44.1 + ridge, 0, DARK_METAL),
      slab(insideBox(x, y + 0.18 * x + 15, 20, 2), 44.2 + ridge, 0, lamp),
    );
    return topOf(
      stone(signedX, y),
      isTorn ? null : plates,
      slab(insideBox(x - 39, y + 14, 9, 30, 6), 44, 4, GUNMETAL),
      slab(insideBox(x - 39, y + 33, 9, 4), 44.1, 0, y < -31 || x < 44 ? paint : GUNMETAL),
      dome(Math.hypot(x - 39, ((y + 28) % 12) - 6), y > -24 && y < 10 ? 2.8 : 0, 44, STEEL),
    );
  };
};

/** A cut crystal, each of whose faces holds another colour. */
const prism: Design = (colour, { tiers, chipSpark }) => {
  const faces = [colour, tiers.XL, chipSpark, tiers.S].map(rgb);
  return (x, y) => {
    const inside = (50 - 1.1 * Math.abs(x) - Math.abs(y)) / 1.49;
    const own = faces[(x > 0 ? 1 : 0) + (y > 0 ? 2 : 0)] ?? WHITE;
    const fromEdge = Math.min(inside, Math.abs(inside - 14), inside < 14 ? Math.min(Math.abs(x), Math.abs(y)) : 9);
    const glow = mix(
      times(own, inside > 14 ? 0.1 : 0.12 + 0.035 * inside),
      times(WHITE, 1.1),
      ramp(fromEdge, 1.5, 0.4),
    );
    return slab(inside, 18, 14, { colour: times(own, inside > 14 ? 0.06 : 0.3), gloss: 1, glow });
  };
};

/** A whirl of claws round a black maw. */
const absorber: Design = (colour, { nebula }) => {
  const [fire, hide] = [rgb(colour), { colour: times(rgb(nebula), 0.4), gloss: 0.8 }];
  return (x, y) => {
    const from = Math.hypot(x, y);
    const [across] = onSpoke(x, y, 5, (from / 88) ** 2.4);
    const inClaw = Math.min(13 * ramp(from, 62, 24) - 0.6 - Math.abs(across), from - 22);
    const swirl = 0.5 + 0.5 * Math.sin(5 * Math.atan2(y, x) - from / 2);
    const glow = times(fire, 3.4 * ramp(from, 9, 22) ** 3 * (0.35 + 0.65 * swirl));
    return topOf(
      slab(24 - from, 4, 0, { colour: BLACK, glow }),
      slab(Math.min(from - 22, 33 - from), 12, 5, DARK_METAL),
      slab(inClaw, 22, 8, across > 2.5 || from > 47 ? { ...paintOf(colour), glow: times(fire, 0.7) } : hide),
    );
  };
};

/** A white capsule under a parachute. */
const pod: Design = (colour) => {
  const [lamp, stripe] = [lampOf(colour, 0.9), { ...paintOf(colour), glow: times(rgb(colour), 0.25) }];
  const white = { ...PORCELAIN, glow: times(WHITE, 0.1) };
  return (signedX, y) => {
    const x = Math.abs(signedX);
    const gore = x / Math.sqrt(Math.max(1, 48 ** 2 - (1.4 * (y + 22)) ** 2));
    const hemY = -22 - 4 * Math.abs(Math.sin((x * Math.PI) / 19.2 + Math.PI / 2));
    const isCord = y > -24 && y < 4 && [0.62, 1.28].some((slope) => Math.abs(x - slope * (14 - y)) < 1.5 * slope + 0.9);
    return topOf(
      y < hemY ? dome(Math.hypot(x, 1.4 * (y + 22)), 48, 0, gore < 0.2 || gore > 0.62 ? stripe : white) : null,
      isCord ? { ...white, height: 2 } : null,
      slab(insidePolygon(signedX, y, [-12, -6, 12, -6, 28, 28, 24, 38, -24, 38, -28, 28]), 22 - (x * x) / 70, 5, white),
      slab(insideBox(x, y - 40, 23, 5, 4), 15, 3, GUNMETAL),
      slab(14 - Math.hypot(x, y - 18), 23, 1, DARK_METAL),
      slab(Math.max(insideBox(x, y - 18, 10, 3.4), insideBox(x, y - 18, 3.4, 10)), 23.2, 0, lamp),
    );
  };
};

/** By the kind's id. Any other kind is drawn as a rock. */
export const KIND_DESIGNS: Readonly<Record<string, Design | undefined>> = {
  volatile,
  splitter,
  comet,
  armoured,
  prism,
  absorber,
  pod,
};
