// Apocalypse Smash's scenery: a burning sky over a ruined city, in square pixels.
import { APOCALYPSE_SMASH } from '../../assets/scripts/app/themes/apocalypse-smash';
import type { Pixels } from '../project/picture';
import { light, ramp, shade } from './canvas';
import type { Artwork, Rgba } from './canvas';
import { mix, onScreen, plus, rgb, times } from './colours';
import type { Rgb } from './colours';
import { soft } from './finish';
import { fromHoneycomb } from './lights';
import { diceAt, noiseOf } from './noise';
import { towersAt } from './skyline';
import type { Skyline } from './skyline';

const { palette, pixelPx } = APOCALYPSE_SMASH;
const FIRE = rgb('#ff7a2a');
/** Three picture pixels to a cell keep its edges sharp enough, in little texture memory. */
const DETAIL = 3 / pixelPx;
/** Two do for what lies far back. */
export const FAR_DETAIL = 2 / pixelPx;
const CLEAR: Rgba = [0, 0, 0, 0];

/** The colours and the lie of a sky and the ruins under it. */
export interface RuinScene {
  readonly seed: number;
  /** Seven, from the zenith to the glow at the horizon. */
  readonly shades: readonly string[];
  readonly nearRuins: readonly [wall: string, mist: string];
  readonly farRuins: readonly [wall: string, mist: string];
  readonly stone: string;
}

const HOME: RuinScene = {
  seed: 0,
  shades: ['#0f0d16', '#181420', '#231a29', '#33202e', '#4a2630', '#6b2f2e', '#96402b'],
  nearRuins: ['#271c29', '#4d262a'],
  farRuins: ['#42242e', '#7d352b'],
  stone: palette.planet,
};

/** Asks for each cell's colour at its middle, in field pixels from the picture's centre. */
function onGrid(width: number, height: number, colourAt: (x: number, y: number) => Rgba, detail = DETAIL): Pixels {
  const snap = (px: number): number => pixelPx * (Math.floor(px / pixelPx) + 0.5);
  return shade(detail * width, detail * height, (u, v) => colourAt(snap((u * width) / 2), snap((v * height) / 2)));
}

export function ruinSky(scene: RuinScene): Pixels {
  const [smoke, shades] = [noiseOf(scene.seed + 14, 4), scene.shades.map(rgb)];
  return onGrid(
    720,
    1440,
    (x, y) => {
      const bank = smoke(x / 420, y / 170);
      // The city's fires light each bank of smoke from below.
      const underside = Math.max(0, bank - smoke(x / 420, (y + 22) / 170));
      const heat = 1.1 + 4.4 * ramp(y, -250, 620) ** 2 - 1.5 * bank + 5 * underside * ramp(y, -1100, 300);
      const checker = (Math.floor(x / pixelPx) + Math.floor(y / pixelPx)) & 1;
      const step = Math.min(shades.length - 1, Math.max(0, Math.floor(heat + 0.22 * checker)));
      return [...onScreen(shades[step] ?? FIRE), 1];
    },
    FAR_DETAIL,
  );
}

function ruins(seed: number, towerPx: number, tallestPx: number, wall: string, mist: string): Skyline {
  const tallestAt = (x: number): number => tallestPx * (0.45 + 0.55 * ramp(Math.abs(x), 60, 340));
  const colours = { wall: rgb(wall), mist: rgb(mist), lamps: [FIRE, rgb(palette.rim)] };
  return { ...colours, seed, towerPx, tallestAt, windowPx: 2 * pixelPx, litShare: 0.02 * seed, isRuined: true };
}

/** The wall that the turret stands on, `down` pixels below its top. */
function wallAt(x: number, down: number, colour: string): Rgb {
  if (down < 16) return Math.floor((x + down) / 20) & 1 ? times(rgb(palette.rim), 0.7) : rgb('#1b1820');
  const row = Math.floor((down - 16) / 32);
  const shifted = x + 2000 + 32 * (row % 2);
  const [across, inRow, column] = [shifted % 64, (down - 16) % 32, Math.floor(shifted / 64)];
  const isChipped = diceAt(Math.floor(x / 8), Math.floor(down / pixelPx)) > 0.93;
  const face = across < 4 || inRow < 4 ? 0.2 : inRow < 8 || across < 8 ? 1.6 : inRow > 28 || isChipped ? 0.6 : 1;
  const stone = plus(rgb(colour), FIRE, 0.03 / (row + 1));
  return times(stone, face * (0.6 + 0.6 * diceAt(column, row)) * 0.68 ** row);
}

/** The wall's top is 280 below the picture's. */
export function ruinGround({ seed, nearRuins, farRuins, stone }: RuinScene, detail = DETAIL): Pixels {
  const rows = [ruins(2, 72, 190, ...nearRuins), ruins(1, 48, 276, ...farRuins)].map((row) => ({
    ...row,
    seed: row.seed + seed,
  }));
  return onGrid(
    1400,
    632,
    (x, y) => {
      const down = y + 36;
      const colour = down > 0 ? wallAt(x, down, stone) : rows.map((row) => towersAt(row, x, -down)).find(Boolean);
      return colour ? [...onScreen(colour), ramp(Math.abs(x), 700, 600) * ramp(y, 316, 280)] : CLEAR;
    },
    detail,
  );
}

function city(): Pixels {
  const row = ruins(9, 48, 78, '#1d1822', '#17131b');
  return onGrid(720, 160, (x, y) => {
    const colour = y < 0 ? towersAt(row, x, -y) : null;
    return colour ? [...onScreen(colour), 1] : CLEAR;
  });
}

/** A dull sun behind bars of smoke. */
function moon(): Pixels {
  const [pale, deep] = [rgb('#e0703a'), rgb('#8c2a2e')];
  return onGrid(400, 224, (x, y) => {
    const isBar = y > 0 && y % 24 < 4 + y / 8;
    const colour = mix(pale, deep, Math.round((y + 100) / 40) / 5);
    return Math.hypot(x, y) < 100 && !isBar ? [...onScreen(colour), 0.8] : CLEAR;
  });
}

function planetShield(): Pixels {
  const sheet = light(450, 120, (u, v) => {
    const below = 120 * v + 78 - 90 * u * u;
    const cells = ramp(fromHoneycomb((450 * u) / 44, below / 36), 0.12, 0.06);
    return below < 0 ? 0 : (below < 4 ? 0.8 : 0.45 * cells * ramp(below, 70, 0)) * ramp(Math.abs(u), 1, 0.7);
  });
  return soft(APOCALYPSE_SMASH, sheet, FAR_DETAIL);
}

export const APOCALYPSE: readonly Artwork[] = [
  { name: 'apocalypse/sky', isBackground: true, render: () => ruinSky(HOME) },
  { name: 'apocalypse/ground', render: () => ruinGround(HOME) },
  { name: 'apocalypse/city', render: city },
  { name: 'apocalypse/moon', render: moon },
  { name: 'apocalypse/planet-shield', render: planetShield },
  { name: 'apocalypse/star', render: () => light(32, 32, (x, y) => Number(Math.max(Math.abs(x), Math.abs(y)) < 0.2)) },
];
