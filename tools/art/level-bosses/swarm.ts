// A wasp of a drone. Roused, it spreads its wings and bares its sting.
import { light, ramp } from '../canvas';
import { rgb, times } from '../colours';
import { fromHoneycomb } from '../lights';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, PORCELAIN, STEEL } from '../materials';
import { dome, insidePolygon, slab, topOf } from '../relief';
import { plasmaOf } from './parts';
import type { BossDesign } from './parts';

const WINGS = { folded: [8, -14, 30, -36, 42, -24, 36, 2, 12, 6], spread: [8, -14, 36, -46, 48, -26, 34, -2, 12, 6] };
const CLAW = [12, 4, 32, 8, 34, 22, 22, 36, 24, 20, 12, 16];

export const SWARM: BossDesign = {
  radiusPx: 34,
  body(colour, { bossFire }, isRoused) {
    const fire = isRoused ? bossFire : colour;
    const [eye, lamp] = [plasmaOf(fire, 9.5, 22), lampOf(fire, 1.4)];
    const paint = { ...paintOf(fire), glow: times(rgb(fire), 0.12) };
    return (signedX, y) => {
      const x = Math.abs(signedX);
      const inWing = insidePolygon(x, y, isRoused ? WINGS.spread : WINGS.folded);
      const from = Math.hypot(x, y + 8);
      return topOf(
        slab(inWing, 16 - 0.2 * x, 3, inWing > 6.5 ? lamp : x - y > 58 ? paint : PORCELAIN),
        slab(insidePolygon(x, y, CLAW), 9, 4, STEEL),
        slab(0.3 * ((isRoused ? 49 : 39) - y) - x > 0 && y > 20 ? 1 : -1, 5, 0, isRoused ? lamp : STEEL),
        dome(Math.hypot(x, 0.75 * (y - 14)), 14, 8, (y + 0.3 * x) % 10 < 5 ? paint : DARK_METAL),
        slab(insidePolygon(x, y, [-4, -24, 4, -24, 11, -38, 15, -16, -4, -10]), 14, 3, STEEL),
        slab(Math.min(17 - from, from - 9), 25, 4, GUNMETAL),
        eye(signedX, y + 8),
      );
    };
  },
  lights: {
    bubble: () =>
      light(144, 144, (x, y) => {
        const from = Math.hypot(x, y);
        const bulge = 2.2 + 1.2 * from ** 4;
        const cells = ramp(fromHoneycomb(x * bulge, y * bulge), 0.09, 0.02);
        return ramp(from, 0.98, 0.95) * (0.1 + ramp(from, 0.88, 0.94) + (0.3 + 0.6 * cells) * ramp(from, 0.3, 1) ** 2);
      }),
  },
};
