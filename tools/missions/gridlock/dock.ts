// The deck that the meteors are held on: a plate for each cell, inside an armoured frame.
import { CELL_PX, FRAME_PX } from '../../../assets/scripts/app/missions/gridlock/grid-look';
import type { Palette } from '../../../assets/scripts/app/themes/theme';
import { ramp } from '../../art/canvas';
import { rgb } from '../../art/colours';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, STEEL } from '../../art/materials';
import { insideBox, slab, topOf } from '../../art/relief';
import type { Material, Relief } from '../../art/relief';
import { bolt, worn } from '../parts';

const DECK: Material = { colour: rgb('#161f36'), gloss: 0.12 };
const PIT: Material = { colour: rgb('#0b1122') };

export function deckPlate({ rim }: Palette): Relief {
  const lamp = lampOf(rim, 0.3);
  return (x, y) => {
    const inside = insideBox(x, y, CELL_PX / 2 - 1.5, CELL_PX / 2 - 1.5, 9);
    if (inside < 0) return { ...PIT, height: 0 };
    const out = Math.hypot(x, y);
    const isLamp = Math.abs(out - 33) < 1.6 && Math.min(Math.abs(x), Math.abs(y)) > 9;
    const grille = out < 24 ? 0.5 * Math.sin((2 * Math.PI * y) / 8) : 0;
    const material = isLamp ? lamp : worn(out < 41 ? PIT : DECK, x, y);
    return topOf(
      slab(inside, 6 - 4 * ramp(out, 45, 39) + grille, 2.5, material),
      slab(2.2 - Math.hypot(Math.abs(x) - 46, Math.abs(y) - 46), 7.5, 1.5, GUNMETAL),
    );
  };
}

/** Its sides are the same all along, since they are stretched. */
export function dockFrame({ rim, barrel }: Palette): Relief {
  const half = FRAME_PX.side / 2;
  const [lamp, beacon, paint] = [lampOf(rim, 1.8), lampOf(rim, 3), paintOf(barrel)];
  return (x, y) => {
    const depth = insideBox(x, y, half - 2, half - 2, 22);
    const fromDeck = Math.max(Math.abs(x), Math.abs(y)) - half + FRAME_PX.rail;
    const [along, across] = [Math.min(Math.abs(x), Math.abs(y)), Math.max(Math.abs(x), Math.abs(y))];
    const isStriped = along < 44 && along > 26 && (along + across) % 12 < 6;
    const corner = (Math.abs(x) + Math.abs(y)) * Math.SQRT1_2 - 92;
    return topOf(
      slab(Math.min(depth - 5, fromDeck), 8, 2, DARK_METAL),
      slab(Math.min(depth - 5, fromDeck - 10), 12, 3, GUNMETAL),
      slab(Math.min(depth - 5, 1.5 - Math.abs(fromDeck - 5.5)), 8.2, 0, lamp),
      slab(Math.min(depth, fromDeck - 2, along - 20), 18, 3.5, isStriped ? paint : worn(STEEL, x, y)),
      slab(insideBox(corner, (Math.abs(x) - Math.abs(y)) * Math.SQRT1_2, 5, 11, 3), 18.1, 0, DARK_METAL),
      slab(insideBox(corner, (Math.abs(x) - Math.abs(y)) * Math.SQRT1_2, 2.5, 8, 2), 18.2, 0, beacon),
      bolt(along - 50, across - half + 14, 2.6, 18),
    );
  };
}
