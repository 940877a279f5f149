// A living core between two horned shells, with a socket at each side for the link.
import { beamCoil } from '../lights';
import { rounded } from '../finish';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, PORCELAIN, STEEL } from '../materials';
import { dome, insideBox, insidePolygon, onSpoke, slab, topOf } from '../relief';
import { plasmaOf } from './parts';
import type { BossDesign } from './parts';

const HORN = [26, 52, 58, 22, 78, 26, 82, 62, 58, 102, 56, 66];
const CREST = [-9, 44, 16, 44, 22, 66, 0, 98, -9, 98];

export const TWINS: BossDesign = {
  radiusPx: 72,
  body(colour, { bossFire, gold }, isRoused) {
    const trim = isRoused ? bossFire : gold;
    const [core, lamp] = [plasmaOf(isRoused ? bossFire : colour, isRoused ? 38 : 32, 30), lampOf(colour, 2.4)];
    const [paint, ember] = [paintOf(trim), lampOf(trim, 1.3)];
    return (signedX, signedY) => {
      const [x, y, from] = [Math.abs(signedX), Math.abs(signedY), Math.hypot(signedX, signedY)];
      const [across] = onSpoke(signedX, signedY, 20);
      const inShell = Math.min(72 - from, from - (isRoused ? 55 : 43), y - 0.22 * x - 6);
      const inHorn = insidePolygon(x, y, HORN);
      return topOf(
        dome(from, 64, -14, Math.abs(across) < 1.5 && from > 42 ? (isRoused ? ember : lamp) : DARK_METAL),
        slab(insideBox(x - 66, y, 20, 11, 6), 30, 5, GUNMETAL),
        slab(insideBox(x - 70, y, 11, 3), 30.2, 0, lamp),
        slab(inShell, 62 - (from * from) / 190, 4, from > 65 ? paint : isRoused ? GUNMETAL : PORCELAIN),
        slab(inHorn, 44, 11, y > 72 ? (isRoused ? ember : paint) : STEEL),
        slab(insidePolygon(x, y, CREST), 66 - 0.2 * y - 0.6 * x, 3, STEEL),
        slab(insideBox(x, y - 64, 1.8, 12), 66.2 - 0.2 * y, 0, ember),
        slab(Math.min(from - (isRoused ? 38 : 32), 42 - from), 46, 3, paint),
        core(signedX, signedY),
      );
    };
  },
  lights: { link: () => rounded(beamCoil()) },
};
