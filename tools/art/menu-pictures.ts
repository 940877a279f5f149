// The menus' own pictures: the daily sky's calendar, the cup, and the parts of the charts.
import { MENUS_BUNDLE } from '../../assets/scripts/app/navigation/bundle-names';
import { SPACE_FLEET } from '../../assets/scripts/app/themes/space-fleet';
import { light, ramp } from './canvas';
import type { Artwork } from './canvas';
import { BLACK, mix, plus, rgb, times, WHITE } from './colours';
import type { Rgb } from './colours';
import { SHARP, solid } from './finish';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, STEEL } from './materials';
import { diceAt, noiseOf } from './noise';
import { dome, insideBox, slab, topOf } from './relief';
import type { Material, Relief, Surface } from './relief';

const { palette } = SPACE_FLEET;
const GOLD: Material = { colour: rgb('#e0a52e'), gloss: 1, glow: times(rgb('#e0a52e'), 0.06) };
const CLOUDS = noiseOf(12, 4, 0.55);
const CELLS = 12;

/** A part that was turned on a lathe. `across` is the distance from its axis. */
function turned(across: number, radiusPx: number, isWithin: boolean, material: Material): Surface | null {
  return isWithin ? dome(Math.abs(across), radiusPx, 4, material) : null;
}

/** The sun comes up over a planet, under a nebula. */
function dawnAt(x: number, y: number): Rgb {
  const [abovePx, fromSun] = [Math.hypot(x + 14, y - 168) - 126, Math.hypot(x - 30, y - 48)];
  const nebula = mix(rgb('#0c1c66'), rgb('#7a3fe0'), ramp(CLOUDS(x / 60, y / 44), -0.2, 0.7));
  const star = ramp(Math.hypot((Math.abs(x) % 9) - 4.5, (Math.abs(y) % 9) - 4.5), 1.3, 0.3);
  const sky = plus(nebula, WHITE, diceAt(Math.floor(x / 9), Math.floor(y / 9)) > 0.8 ? star : 0);
  const ground = times(rgb('#1560c8'), 0.3 + 0.3 * CLOUDS(x / 16, y / 6));
  const air = plus(abovePx > 0 ? sky : ground, rgb(palette.rim), 1.1 * Math.exp(-Math.abs(abovePx) / 3));
  return plus(air, rgb('#ffb14a'), (abovePx > 0 ? 9 : 2) * Math.exp(-fromSun / 7));
}

/** Its page is a window on the sky. The game writes the day of the month there. */
const calendar: Relief = (x, y) => {
  const [body, page] = [insideBox(x, y - 5, 70, 68, 14), insideBox(x, y - 19, 60, 44, 8)];
  const lampPx = Math.abs(x) < 56 ? Math.hypot(((x + 56) % 16) - 8, y + 38) : Infinity;
  if (page > 0) return { height: 6, colour: BLACK, glow: times(dawnAt(x, y), 0.75) };
  return topOf(
    slab(Math.min(body, 2 - page), 14, 4, STEEL),
    slab(Math.min(insideBox(x, y + 46, 72, 18, 8), -28 - y), 19, 3.5, GOLD),
    lampPx < 5.5 ? slab(lampPx, 19.2, 0, lampPx < 3.6 ? lampOf(palette.rim, 2) : DARK_METAL) : null,
    insideBox(Math.abs(x) - 38, y + 63, 7, 14, 4) > 0 ? dome(Math.abs(Math.abs(x) - 38), 7, 22, STEEL) : null,
  );
};

const cup: Relief = (x, y) => {
  const bowlPx = 27 * Math.sqrt(Math.max(0, 1 - ((y + 36) / 48) ** 2));
  return topOf(
    turned(x, bowlPx, y > -36, GOLD),
    turned(x, 30, Math.abs(y + 37) < 3, GOLD),
    turned(x, 5 + 13 * ramp(y, 16, 34), y > 8 && y < 30, GOLD),
    y < 2 ? dome(Math.abs(Math.hypot(Math.abs(x) - 27, y + 17) - 13), 3.5, 2, GOLD) : null,
    slab(insideBox(x, y - 36, 25, 7, 3), 22, 2.5, GUNMETAL),
    slab(insideBox(x, y - 36, 14, 1.5), 22.2, 0, lampOf(palette.rim)),
    slab(0.7 * (10 - 1.3 * Math.abs(x) - Math.abs(y + 17)), 32, 5, { ...paintOf(palette.rim), glow: rgb('#1878c9') }),
  );
};

/** It points right. The game writes a tier's letter on its breech. */
const gun: Relief = (x, y) => {
  const breech = insideBox(x + 24, y, 30, 23, 9);
  return topOf(
    turned(y, 11, x > 0 && x < 50, GUNMETAL),
    turned(y, 15, Math.abs(x - 15) < 4, paintOf(palette.barrel)),
    turned(y, 14, Math.abs(x - 27) < 3, STEEL),
    turned(y, 16, Math.abs(x - 45) < 7, STEEL),
    slab(breech, breech > 5 ? 21 : 24, 3, breech > 5 ? { colour: rgb('#0b1122') } : STEEL),
  );
};

/** The housing of a column of cells. */
const tube: Relief = (x, y) =>
  topOf(
    slab(insideBox(x, y, 27, 80), 3, 0, { colour: rgb('#0b1122') }),
    turned(Math.abs(x) - 27, 3, Math.abs(y) < 80, GUNMETAL),
    slab(insideBox(x, Math.abs(y) - 81, 34, 6.5, 5), 12, 3, STEEL),
    slab(insideBox(x, Math.abs(y) - 81, 10, 1.6), 12.2, 0, paintOf(palette.barrel)),
  );

/** Each is brightest at its middle, as a lamp behind glass is. */
function cellsAt(x: number, y: number): number {
  const off = Math.abs((((y + 1) * (CELLS / 2)) % 1) - 0.5);
  return Math.max(0.25, ramp(off, 0.42, 0.34)) * (1 - 0.5 * x * x) * ramp(Math.abs(x), 1, 0.92) * (0.85 - 0.15 * y);
}

function thing(name: string, width: number, height: number, relief: Relief): Artwork {
  const frame = { width, height, detail: SHARP, bloomPx: 2 };
  return { name: `${MENUS_BUNDLE}/${name}`, render: () => solid(SPACE_FLEET, frame, relief) };
}

export const MENU_PICTURES: readonly Artwork[] = [
  thing('calendar', 152, 160, calendar),
  thing('cup', 96, 96, cup),
  thing('chart-gun', 112, 48, gun),
  thing('chart-tube', 72, 176, tube),
  { name: `${MENUS_BUNDLE}/chart-cells`, render: () => light(66, 216, cellsAt) },
  {
    name: `${MENUS_BUNDLE}/chart-beam`,
    render: () => light(8, 64, (_, y) => Math.max(ramp(Math.abs(y), 0.42, 0.22), 0.6 * (1 - Math.abs(y)) ** 1.5)),
  },
];
