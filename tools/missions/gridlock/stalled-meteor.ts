import type { Direction } from '../../../assets/scripts/core/gridlock/directions';
import { ramp } from '../../art/canvas';
import { BLACK, plus, rgb, times, WHITE } from '../../art/colours';
import { DARK_METAL, GUNMETAL, lampOf, STEEL } from '../../art/materials';
import { insideBox, slab, topOf } from '../../art/relief';
import type { Relief } from '../../art/relief';
import { stoneOf } from '../../art/stone';
import { insideOutline, mirrored, pointed } from '../parts';

const RADIUS_PX = 52;
const ARROW = mirrored([0, -31, 24, -3, 9, -3, 9, 25]);
const ARROW_HEIGHT = 49;

/** A rock with a motor at its tail and a lit arrow on its face, for a cell of 120 field pixels. */
export function stalledMeteor(direction: Direction, colour: string, heat: number): Relief {
  const seed = 40 + 7 * direction.x + 3 * direction.y;
  const stone = stoneOf({ seed, radiusPx: RADIUS_PX, colour, lumps: 0.08, heat });
  const rig = pointed(rigOf(colour), direction);
  const hue = rgb(colour);
  return (x, y) => {
    const rock = stone(x, y);
    // The arrow's light falls on the rock, which makes its colour plain at a glance.
    const glow = plus(rock?.glow ?? BLACK, hue, 0.012 + 0.1 * ramp(Math.hypot(x, y), RADIUS_PX, 20));
    return topOf(rock && { ...rock, glow }, rig(x, y));
  };
}

function rigOf(colour: string): Relief {
  const [lamp, hue] = [lampOf(colour, 2.4), rgb(colour)];
  return (x, y) => {
    const inside = insideOutline(ARROW, x, y);
    const glow = plus(times(hue, 1.1), WHITE, 0.04 + 0.75 * ramp(inside, 1, 7));
    const nozzle = 11 + 0.4 * (y - 42) - Math.abs(x);
    return topOf(
      slab(inside + 6, ARROW_HEIGHT, 2.4, inside > -3.6 ? DARK_METAL : STEEL),
      slab(inside, ARROW_HEIGHT + 0.1, 0, { ...lamp, glow }),
      slab(insideBox(x, y - 38, 17, 8, 4), 42, 3, GUNMETAL),
      slab(Math.min(nozzle, y - 42, 53 - y), 36, 8, GUNMETAL),
    );
  };
}
