import { pointsFrom } from '../../../assets/scripts/app/sharing/shapes';
import type { Palette } from '../../../assets/scripts/app/themes/theme';
import { ramp } from '../../art/canvas';
import { rgb, times } from '../../art/colours';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, STEEL } from '../../art/materials';
import { slab, topOf } from '../../art/relief';
import type { Material, Relief } from '../../art/relief';
import { bolt, insideOutline, worn } from '../parts';

const HULL: Material = { colour: rgb('#bcc4d6'), gloss: 0.7 };
const FIN = pointsFrom([6, 22, -20, 40, -40, 42, -30, 14]);

/** It points to the right. Its hull is about as large as the pod's drawn radius. */
export function pod({ barrel, shield }: Palette): Relief {
  const [paint, burner, lamp] = [paintOf(barrel), lampOf(barrel, 3), lampOf(shield, 2.5)];
  return (x, y) => {
    const hull = 1 - ((x - 2) / (x > 2 ? 40 : 36)) ** 2 - (y / 30) ** 2;
    const rise = 26 * Math.sqrt(Math.max(0, hull));
    // Lines round the hull bow toward the nose.
    const along = x - 0.22 * rise;
    const isSeam = [-22, -7].some((at) => Math.abs(along - at) < 0.6) || (along > -7 && Math.abs(y - 12) < 0.6);
    const skin = along < -22 ? GUNMETAL : along > -18 && along < -11 ? paint : worn(HULL, x, y);
    const canopy = 1 - ((x - 17) / 19) ** 2 - ((y + 6 - 0.18 * (x - 17)) / 13) ** 2;
    const glass = { colour: rgb('#0b2a55'), gloss: 1, glow: times(rgb(shield), 0.05 + 0.9 * ramp(y, -14, 8) ** 2) };
    const bell = 11 - 0.4 * (x + 32);
    return topOf(
      slab(insideOutline(FIN, x, Math.abs(y)), 9, 3, Math.abs(y) > 33 ? paint : STEEL),
      slab(2 - Math.hypot(x + 33, Math.abs(y) - 38), 9.2, 0, lamp),
      slab(Math.min(bell - Math.abs(y), x + 47, -26 - x), 18, 10, x < -44 ? burner : STEEL),
      hull > 0 ? { ...(isSeam ? DARK_METAL : skin), height: 6 + rise - (isSeam ? 0.6 : 0) } : null,
      canopy > 0 && hull > 0
        ? { ...(canopy < 0.26 ? DARK_METAL : glass), height: 6.5 + rise + 5 * Math.sqrt(canopy) }
        : null,
      slab(Math.min(1.4 - Math.abs(y - 18), 7 - Math.abs(x - 8)), 6.3 + rise, 0, lamp),
      bolt(along + 14.5, Math.abs(y) - 10, 1.5, 6 + rise),
    );
  };
}
