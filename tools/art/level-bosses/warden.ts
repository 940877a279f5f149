// A bare core in a cog of machinery. The game turns two halves of a wall round it.
import { rgb, times } from '../colours';
import { fromHoneycomb } from '../lights';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, PORCELAIN, STEEL } from '../materials';
import { dome, insideBox, onSpoke, slab, topOf } from '../relief';
import type { Relief } from '../relief';
import { plasmaOf } from './parts';
import type { BossDesign } from './parts';

const WALL = { innerPx: 98, outerPx: 122, degrees: 168, plates: 7 };

export const WARDEN: BossDesign = {
  radiusPx: 96,
  body(colour, { bossFire }, isRoused) {
    const fire = isRoused ? bossFire : colour;
    const corePx = isRoused ? 50 : 40;
    const [core, lamp, paint] = [plasmaOf(fire, corePx, 26), lampOf(fire, 2.6), paintOf(fire)];
    return (x, y) => {
      const from = Math.hypot(x, y);
      const [[across, out], [toothAcross, toothOut]] = [onSpoke(x, y, 6), onSpoke(x, y, 24)];
      const [ribAcross, ribOut] = onSpoke(x, y, 6, 1 / 12);
      const aside = Math.abs(across);
      const inPetal = Math.min(0.62 * (out - corePx + 12) - aside, 0.6 * (94 - out) + 6 - aside, 90 - out);
      const petalTop = 62 - 0.3 * out - 0.45 * aside;
      return topOf(
        slab(80 - from, 20, 4, Math.abs(from - 66) < 1.6 ? lamp : DARK_METAL),
        slab(insideBox(toothAcross, toothOut - 80, 6, 8, 3), 24, 3, GUNMETAL),
        slab(insideBox(ribAcross, ribOut - 64, 7, 16, 3), 30, 3, STEEL),
        dome(Math.hypot(ribAcross, ribOut - 70), 3.6, 29, lamp),
        slab(Math.min(from - corePx, corePx + 9 - from), 36, 4, GUNMETAL),
        slab(inPetal, petalTop, 3, out > 78 ? paint : isRoused ? GUNMETAL : PORCELAIN),
        slab(insideBox(across, out - 65, 1.6, 9), petalTop + 0.2, 0, lamp),
        core(x, y),
      );
    };
  },
  pieces(_colour, { shield, gold }) {
    const { innerPx, outerPx, degrees, plates } = WALL;
    const [lamp, post] = [lampOf(shield, 2.2), lampOf(gold, 3)];
    // It runs clockwise from straight up, which is the edge of the gap. The warden's middle is at its left edge.
    const relief: Relief = (fromMiddle, y) => {
      const x = fromMiddle + 72;
      const [from, radians] = [Math.hypot(x, y), Math.atan2(x, -y)];
      const [alongPx, platePx] = [radians * outerPx, (((degrees * Math.PI) / 180) * outerPx) / plates];
      if (alongPx > plates * platePx) return null;
      const inPlate = platePx / 2 - Math.abs((alongPx % platePx) - platePx / 2);
      const inWall = Math.min(from - innerPx, outerPx - from);
      const field = times(rgb(shield), 0.12 + (fromHoneycomb(alongPx / 11, from / 11) < 0.1 ? 0.9 : 0));
      return topOf(
        slab(inWall - 3, 6, 0, DARK_METAL),
        slab(Math.min(inWall, inPlate - 1.5), 16, 5, STEEL),
        slab(Math.min(inWall - 9.5, inPlate - 10), 16.2, 0, lamp),
        slab(Math.min(from - outerPx, outerPx + 11 - from), 2, 0, {
          colour: field,
          glow: from > outerPx + 9 ? lamp.glow : field,
        }),
        slab(insideBox(x - 9, y + 114, 9, 24, 5), 22, 4, GUNMETAL),
        slab(insideBox(x - 5, y + 114, 3, 17), 22.2, 0, post),
      );
    };
    return { wall: { width: 144, height: 288, relief } };
  },
};
