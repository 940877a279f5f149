// A level's tile in the list: a bay that holds a meteor, or the shutters of one that is locked.
import type { Palette } from '../../../assets/scripts/app/themes/theme';
import { ramp } from '../../art/canvas';
import { rgb, times } from '../../art/colours';
import { DARK_METAL, GUNMETAL, lampOf, STEEL } from '../../art/materials';
import { insideBox, slab, topOf } from '../../art/relief';
import type { Material, Relief, Surface } from '../../art/relief';
import { bolt, worn } from '../parts';

export const BAY_PX = { width: 208, height: 168 };

const DECK: Material = { colour: rgb('#1d3a78'), gloss: 0.1 };
const SHUTTER: Material = { colour: rgb('#1b2540'), gloss: 0.12 };
const PIT: Material = { colour: rgb('#0b1122') };

function depthAt(x: number, y: number): number {
  return insideBox(x, y, BAY_PX.width / 2 - 1, BAY_PX.height / 2 - 1, 16);
}

function frameAt(x: number, y: number, metal: Material, lamp: Material): Surface | null {
  const depth = depthAt(x, y);
  const corner = Math.min(Math.abs(x) - 70, Math.abs(y) - 52);
  return topOf(
    slab(Math.min(depth - 1, 8 - depth), 14, 2.5, { ...metal, colour: times(metal.colour, 0.6) }),
    slab(Math.min(depth, 11 - depth, corner), 18, 3, worn(metal, x, y)),
    slab(insideBox(x, y + 78, 28, 1.8), 14.2, 0, lamp),
  );
}

export function openBay({ rim }: Palette): Relief {
  const lamp = lampOf(rim, 1.6);
  return (x, y) => {
    if (depthAt(x, y) < 4) return frameAt(x, y, STEEL, lamp);
    const [fromSocket, inSlot] = [Math.hypot(x + 46, y + 22), insideBox(x, y - 51, 72, 21, 10)];
    const sunk = Math.max(ramp(fromSocket, 47, 42), ramp(inSlot, -2, 2));
    const material = Math.abs(fromSocket - 46) < 1.2 ? lampOf(rim, 0.7) : worn(sunk > 0.8 ? PIT : DECK, x, y);
    return topOf(frameAt(x, y, STEEL, lamp), { ...material, height: 9 - 5 * sunk });
  };
}

export function shutBay({ barrel, danger }: Palette): Relief {
  const [lamp, stripe] = [lampOf(danger, 0.4), { colour: times(rgb(barrel), 0.14) }];
  return (x, y) => {
    const frame = frameAt(x, y, DARK_METAL, lamp);
    if (depthAt(x, y) < 4) return frame;
    const fromSeam = Math.abs(y);
    const paint = (x + y + 240) % 24 < 12 ? stripe : PIT;
    const rib = 1.5 * ramp(Math.abs((fromSeam % 20) - 15), 2.5, 0.5);
    const plate = insideBox(x, y, 44, 50, 14);
    return topOf(
      frame,
      { ...PIT, height: 2 },
      slab(fromSeam - 1, 9 - rib, 2, worn(fromSeam < 13 ? paint : SHUTTER, x, y)),
      slab(plate, plate > 5 ? 13 : 16, 2.5, plate > 5 ? PIT : GUNMETAL),
      bolt(Math.abs(x) - 70, fromSeam - 45, 3, 9),
    );
  };
}
