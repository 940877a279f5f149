// Warships in the distance, seen from the side and heading right.
import type { Palette } from '../../assets/scripts/app/themes/theme';
import { ramp } from './canvas';
import { BLACK, rgb, times } from './colours';
import { lampOf } from './materials';
import { diceAt } from './noise';
import { insideBox, slab, topOf } from './relief';
import type { Relief } from './relief';

const SHIPS = [
  { x: 30, y: 4, scale: 1 },
  { x: -78, y: -36, scale: 0.5 },
  { x: -52, y: 42, scale: 0.42 },
  { x: 92, y: -38, scale: 0.3 },
];

export function fleetOf({ rim, planet }: Palette): Relief {
  const [exhaust, lamp] = [rgb(rim), lampOf(rim, 0.8)];
  const ship: Relief = (x, y) => {
    const plate = 0.75 + 0.5 * diceAt(Math.floor(x / 11), Math.floor(y / 5));
    const hull = { colour: times(rgb(planet), 1.3 * plate), gloss: 0.25 };
    const isWindow = Math.abs(y + 1) < 0.7 && Math.sin(1.3 * x) > 0.3 && Math.abs(x) < 44;
    const jet = ramp(x, -100, -62) * ramp(Math.abs(Math.abs(y) - 5), 3, 0);
    return topOf(
      slab(Math.min(x + 60, 0.09 * (84 - x) - Math.abs(y)), 14 - 0.7 * Math.abs(y), 1, isWindow ? lamp : hull),
      slab(insideBox(x + 34, y + 14, 16, 6, 5), 9, 2, hull),
      slab(insideBox(x + 38, y + 22, 6, 4, 2), 8, 1, hull),
      slab(insideBox(x + 14, y - 11, 26, 4, 5), 8, 2, hull),
      slab(insideBox(x + 60, Math.abs(y) - 5, 6, 4, 1), 16, 2, hull),
      x < -64 && jet > 0.3 ? { height: 1, colour: BLACK, glow: times(exhaust, 1.6 * jet * jet) } : null,
    );
  };
  return (x, y) => topOf(...SHIPS.map((at) => ship((x - at.x) / at.scale, (y - at.y) / at.scale)));
}
