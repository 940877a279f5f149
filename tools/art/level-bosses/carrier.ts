// A ship of sloped, polished plates, which is soft only at the vents that face its two bays.
import { DARK_METAL, GUNMETAL, lampOf, paintOf, PORCELAIN, STEEL } from '../materials';
import { diceAt } from '../noise';
import { dome, insideBox, insidePolygon, slab, topOf } from '../relief';
import type { Material, Relief } from '../relief';
import { plasmaOf } from './parts';
import type { BossDesign } from './parts';

const HULL = [-20, -112, 62, -112, 112, -62, 120, 30, 70, 104, 0, 138, -20, 138];
const SHOULDER = [30, -104, 66, -118, 122, -70, 124, -34, 84, -24, 44, -46];
const FLANK = [44, -40, 80, -19, 84, 30, 52, 48, 36, 30];
const CHEEK = [50, 56, 88, 37, 124, 40, 86, 106, 62, 128, 44, 96];
const PROW = [-20, 42, 26, 42, 42, 62, 36, 104, 0, 150, -20, 150];

export const CARRIER: BossDesign = {
  radiusPx: 110,
  body(colour, { bossFire, rim }, isRoused) {
    const fire = isRoused ? bossFire : colour;
    const [lamp, paint, jet] = [lampOf(fire, 1.6), paintOf(fire), lampOf(isRoused ? bossFire : rim, 4)];
    const core = plasmaOf(fire, isRoused ? 33 : 21, 50);
    return (signedX, y) => {
      const x = Math.abs(signedX);
      const slope = -0.34 * x;
      /** Its plates have a seam and a stripe along their edges. */
      const plate = (corners: number[], top: number, metal: Material, isStriped: boolean): ReturnType<Relief> => {
        const inside = insidePolygon(x, y, corners);
        const groove = Math.abs(inside - 10) < 0.8 ? 1.5 : 0;
        return slab(inside, top + slope - groove, 6, isStriped ? paint : metal);
      };
      const works = diceAt(Math.floor(x / 9), Math.floor(y / 13));
      const isEmber = isRoused && works > 0.72 && x % 9 > 3;
      const inVent = insideBox(x - 103, y - 5, 15, 27, 5);
      const from = Math.hypot(x, y + 4);
      const inJet = insideBox(Math.abs(x - 34) - 15, y + 122, 12, 20, 5);
      return topOf(
        slab(insideBox(x, Math.abs(y + 20) - 26, 165, 6), 14, 3, GUNMETAL),
        slab(
          x < 165 ? Math.min(20 - Math.abs(y + 20), 2.6 - Math.abs(Math.abs((x % 32) - 16) * 2.5 - y - 40) / 2.7) : -1,
          9,
          2,
          STEEL,
        ),
        slab(insidePolygon(x, y, HULL), 52 + slope + 4 * works, 4, isEmber ? lamp : DARK_METAL),
        slab(inJet, 30, 8, y < -134 ? jet : GUNMETAL),
        slab(inVent, 26, 0, (y + 200) % 9 < 5 && inVent > 3 ? lamp : DARK_METAL),
        plate(SHOULDER, 78 + 0.12 * (y + 70), PORCELAIN, Math.abs(x + y - 22) < 7),
        isRoused ? null : plate(FLANK, 72, STEEL, false),
        plate(CHEEK, 76 - 0.2 * (y - 60), isRoused ? GUNMETAL : PORCELAIN, Math.abs(y - 0.6 * x - 48) < 6),
        plate(PROW, 80 - 0.2 * (y - 60) + slope, STEEL, Math.abs(y + x - 118) < 6),
        slab(insideBox(x, y - 72, 2, 18), 80.2 - 0.2 * (y - 60), 0, lamp),
        slab(insideBox(x, y + 78, 23, 38, 12), 74 + slope, 5, GUNMETAL),
        slab(insideBox(x, y + 64 + 0.3 * x, 16, 2.4), 74.2 + slope, 0, jet),
        dome(Math.hypot(x, y + 90), 10, 71, STEEL),
        slab(Math.min(41 - from, from - (isRoused ? 33 : 21)), 68, 5, GUNMETAL),
        core(signedX, y + 4),
      );
    };
  },
  pieces(colour) {
    const [lamp, paint] = [lampOf(colour, 2), paintOf(colour)];
    // A rack, open at its foot, with a cradle for each meteor of a column.
    const relief: Relief = (signedX, y) => {
      const x = Math.abs(signedX);
      const inRow = ((y + 108) % 72) - 36;
      const isStripe = y > 84 && (x + y) % 14 < 7;
      return topOf(
        slab(insideBox(x, y + 4, 38, 106), 4 + (Math.abs(Math.hypot(x, inRow) - 24) < 3 ? 2 : 0), 0, DARK_METAL),
        slab(insideBox(x - 41, y, 7, 116, 5), 16, 4, isStripe ? paint : STEEL),
        slab(insideBox(x, y + 112, 44, 9, 8), 19, 4, GUNMETAL),
        slab(Math.abs(y) < 100 ? insideBox(x - 41, inRow, 1.8, 11) : -1, 16.2, 0, lamp),
      );
    };
    return { bay: { width: 104, height: 248, relief } };
  },
};
