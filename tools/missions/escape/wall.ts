// A wall is rocks held in a girder, with a beacon at the end that faces the gap.
import { SHAFT_PX } from '../../../assets/scripts/app/missions/escape/wall-look';
import type { Palette } from '../../../assets/scripts/app/themes/theme';
import { ESCAPE_TUNING } from '../../../assets/scripts/core/escape/escape-tuning';
import { ramp } from '../../art/canvas';
import { times } from '../../art/colours';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, STEEL } from '../../art/materials';
import { insideBox, slab, topOf } from '../../art/relief';
import type { Material, Relief, Surface } from '../../art/relief';
import { stoneOf } from '../../art/stone';
import { bolt, placed, worn } from '../parts';

/** What is drawn is as wide as what can be hit. */
const RADIUS_PX = ESCAPE_TUNING.wallRadiusPx;
const ROCK = '#7f7076';
/** Each is x, y and radius. */
const ROCKS = [
  [-3, -104, 48],
  [5, -32, 46],
  [-26, 14, 25],
  [-4, 98, 49],
  [15, 40, 35],
  [-22, 48, 27],
  [31, -70, 20],
] as const;

/** A length of wall. It has half a collar at each end, which hides the join with the next. */
export function shaft({ killSpark, rim }: Palette): Relief {
  const rocks = ROCKS.map(([x, y, radiusPx], place) => {
    const stone = stoneOf({ seed: 60 + place, radiusPx, colour: ROCK, fire: killSpark, lumps: 0.16, heat: 0.3 });
    const rock = placed(stone, { x, y }, 1, 8 + 0.5 * (49 - radiusPx));
    return (px: number, py: number) => (Math.abs(py - y) < 1.4 * radiusPx ? rock(px, py) : null);
  });
  const lamp = lampOf(rim, 1.6);
  return (x, y) => {
    const fromEnd = SHAFT_PX.height / 2 - Math.abs(y);
    const brace = Math.abs(Math.abs(((y + 400) % 80) - 40) - Math.abs(x));
    return topOf(
      slab(RADIUS_PX - 4 - Math.abs(x), 3, 0, DARK_METAL),
      slab(Math.min(RADIUS_PX - 4 - Math.abs(x), 4 - brace), 8, 2, GUNMETAL),
      slab(5 - Math.abs(Math.abs(x) - RADIUS_PX + 5), 14, 4, worn(STEEL, y, x)),
      ...rocks.map((rock) => rock(x, y)),
      drum(x, 20 - fromEnd, RADIUS_PX + 4, 14, worn(GUNMETAL, x, y)),
      drum(x, 2 - Math.abs(fromEnd - 8), RADIUS_PX + 4, 16.2, Math.abs(x) % 24 < 17 ? lamp : DARK_METAL),
    );
  };
}

/** It points up. Its origin is the middle of the round end. */
export function beacon(colour: string): Relief {
  const [lamp, paint] = [lampOf(colour, 2.6), paintOf(colour)];
  return (x, y) => {
    const ball = Math.sqrt(Math.max(0, RADIUS_PX ** 2 - x * x - y * y));
    const around = Math.abs(Math.atan2(x, ball));
    const isRib = Math.abs(around - 0.42) < 0.07 || Math.abs(y + 14) < 2.5;
    const heat = 0.25 + 1.1 * ramp(Math.hypot(x, y + 28), 34, 0);
    const lens: Material = { ...paint, gloss: 1, glow: times(lamp.glow ?? paint.colour, heat) };
    const dome = y > -14 ? worn(STEEL, x, y) : lens;
    const isStriped = (x + y + 200) % 22 < 11;
    return topOf(
      ball > 0 && y < 8 ? { ...(isRib ? GUNMETAL : dome), height: 0.8 * ball + (isRib ? 20 : 18) } : null,
      drum(x, 12 - Math.abs(y - 12), RADIUS_PX + 5, 20, Math.abs(y - 12) > 7 ? STEEL : isStriped ? paint : DARK_METAL),
      drum(x, 28 - Math.abs(y - 50), RADIUS_PX, 18 + (Math.abs(x) > 20 ? Math.sin(y) : 0), worn(GUNMETAL, x, y)),
      slab(insideBox(x, y - 48, 13, 18, 5), 58, 2.5, DARK_METAL),
      slab(
        Math.min(8 - Math.abs(x), 13 - Math.abs(y - 48), 2.2 - Math.abs(((y - Math.abs(x) + 1) % 10) - 5)),
        58.2,
        0,
        lamp,
      ),
      drum(x, 7 - Math.abs(y - 79), RADIUS_PX + 5, 20, worn(STEEL, x, y)),
      bolt(Math.abs(x) - 22, y - 79, 3, 56),
    );
  };
}

/** A band round the wall. `inside` is the distance from its nearer edge. */
function drum(x: number, inside: number, radiusPx: number, liftPx: number, material: Material): Surface | null {
  const top = liftPx + 0.8 * Math.sqrt(Math.max(0, radiusPx ** 2 - x * x));
  return Math.abs(x) < radiusPx ? slab(inside, top, material.glow ? 0 : 2, material) : null;
}
