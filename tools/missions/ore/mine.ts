// The slabs that gems are set in, the asteroid that they are cut from, and the tray.
import { TRAY_PX, traySpot } from '../../../assets/scripts/app/missions/ore/ore-look';
import { FIELD_WIDTH_PX } from '../../../assets/scripts/core/field';
import type { Palette } from '../../../assets/scripts/app/themes/theme';
import { ORE_TUNING } from '../../../assets/scripts/core/ore/ore-tuning';
import { ramp } from '../../art/canvas';
import { mix, rgb, times } from '../../art/colours';
import { DARK_METAL, GUNMETAL, paintOf, STEEL } from '../../art/materials';
import { noiseOf } from '../../art/noise';
import { insideBox, slab, topOf } from '../../art/relief';
import type { Relief } from '../../art/relief';
import { stoneOf } from '../../art/stone';
import { bolt, worn } from '../parts';

const HALF_PX = ORE_TUNING.pile.rockPx / 2;
const [SLATE, HOLLOW] = [rgb('#b4b2b8'), rgb('#555870')];

/** Pale, so that a covered one can be dimmed, with a side that shows its thickness. */
export function oreSlab(): Relief {
  const [chips, grain, cracks] = [noiseOf(11, 2), noiseOf(12, 3, 0.6), noiseOf(13, 2, 0.4)];
  return (x, y) => {
    const chip = 1.8 * Math.abs(chips(x / 17, y / 17));
    const inside = insideBox(x, y + 2, HALF_PX, HALF_PX - 2, 11) - chip;
    const rough = grain(x / 9, y / 9);
    if (inside < 0) {
      const side = insideBox(x, y - 1, HALF_PX + 1, HALF_PX + 2, 11) - 0.5 * chip;
      return slab(side, 3, 2, { colour: times(SLATE, side < 1.5 ? 0.02 : 0.22 * (1 + 0.5 * rough)) });
    }
    const hollow = ramp(insideBox(x, y + 2, 38, 36, 13) + 2 * chips(x / 11, y / 11, 4), 0, 5);
    const crack = ramp(Math.abs(cracks(x / 48, y / 48)), 0.03, 0.005);
    return {
      height: 7 + Math.min(inside, 4) - 3 * hollow + 0.7 * rough - 0.5 * crack,
      colour: times(mix(SLATE, HOLLOW, hollow), (1 + 0.25 * rough) * (1 - 0.4 * crack)),
      gloss: 0.1,
    };
  };
}

/** Dark, so that the pile stands out from it. */
export function asteroid(): Relief {
  const stone = stoneOf({ seed: 21, radiusPx: 330, colour: '#606c9c', lumps: 0.06, heat: 0 });
  const grain = noiseOf(22, 3, 0.55);
  return (x, y) => {
    const surface = stone(x, y);
    return surface && { height: surface.height + 2.5 * grain(x / 26, y / 26), colour: times(surface.colour, 0.17) };
  };
}

/** The distance inside the line of light round the tray's slots. */
export function insideTrayLight(x: number, y: number): number {
  return insideBox(x, y, TRAY_PX.width / 2 - 34, 49, 10);
}

export function tray({ barrel }: Palette): Relief {
  const slots = Array.from({ length: ORE_TUNING.traySlots }, (_, slot) => traySpot(slot).x - FIELD_WIDTH_PX / 2);
  const [half, paint] = [TRAY_PX.width / 2, paintOf(barrel)];
  return (x, y) => {
    const inSlot = Math.max(...slots.map((slot) => insideBox(x - slot, y, 40, 41, 10)));
    const isStriped = Math.abs(y) < 22 && (y + Math.abs(x) + 200) % 16 < 8;
    const floor = { colour: times(DARK_METAL.colour, 0.35 + (Math.abs(y) < 26 && (y + 40) % 8 < 4 ? 0.2 : 0)) };
    const bed = inSlot > 3 ? floor : worn(insideTrayLight(x, y) > -3 ? DARK_METAL : GUNMETAL, x, y);
    return topOf(
      slab(insideBox(x, y, half - 14, 60, 16), 12 - 7 * ramp(inSlot, 0, 4), 3.5, bed),
      slab(insideBox(Math.abs(x) - half + 17, y, 12, 44, 9), 18, 3, isStriped ? paint : STEEL),
      bolt(Math.abs(x) - half + 17, Math.abs(y) - 32, 3, 18),
    );
  };
}
