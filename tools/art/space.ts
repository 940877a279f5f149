// Space Fleet's scenery: the sky, the planet and its city, and what passes in the distance.
import { SPACE_FLEET } from '../../assets/scripts/app/themes/space-fleet';
import type { Pixels } from '../project/picture';
import { light, ramp, shade } from './canvas';
import type { Artwork } from './canvas';
import { BLACK, mix, onScreen, plus, rgb, times, WHITE } from './colours';
import type { Rgb } from './colours';
import { rounded, SHARP } from './finish';
import { fromHoneycomb } from './lights';
import { diceAt, noiseOf } from './noise';
import { towersAt } from './skyline';
import type { Skyline } from './skyline';

const { palette } = SPACE_FLEET;
const RIM = rgb(palette.rim);
const CITY_LIGHT = rgb('#ffb95c');

/** Smooth gradients would show coarser steps. */
const FINE_STEPS = { colour: 3, alpha: 3 };

/** Enough for gas. The first sky is decoded before anything shows, and a sector's is held beside it. */
const SKY = { width: 720, height: 1440 };
/** In field pixels. The scene shows the picture at this size, with the horizon's top on the turret's row. */
const PLANET = { width: 1400, height: 420, airPx: 100, radiusPx: 1150 };

/** The colours and the lie of a sky and the planet under it. */
export interface SpaceScene {
  readonly seed: number;
  /** How steeply the nebula's band crosses the sky. */
  readonly slope: number;
  readonly sky: readonly [top: string, gas: string, otherGas: string, bright: string];
  readonly planet: readonly [sea: string, soil: string, cloud: string, air: string];
  /** From 0, for none, to 1. */
  readonly cloudShare: number;
}

const HOME: SpaceScene = {
  seed: 0,
  slope: 1.05,
  sky: [palette.skyTop, '#1763d6', palette.nebula, '#5fd0ff'],
  planet: ['#0d4694', '#164c6b', '#9cc4ff', palette.rim],
  cloudShare: 0.75,
};

/** At most one star to a cell. */
function starlight(x: number, y: number, cellPx: number, sizePx: number): Rgb {
  const [column, row] = [Math.floor(x / cellPx), Math.floor(y / cellPx)];
  const off = Math.hypot(
    x - cellPx * (column + 0.2 + 0.6 * diceAt(column, row, 1)),
    y - cellPx * (row + 0.2 + 0.6 * diceAt(column, row, 2)),
  );
  if (off > 4 * sizePx) return BLACK;
  const warmth = diceAt(column, row, 4);
  return times(
    [0.5 + 0.5 * warmth, 0.75, 1.1 - 0.4 * warmth],
    diceAt(column, row, 3) ** 6 * Math.exp(-((off / sizePx) ** 2)),
  );
}

export function spaceSky({ seed, slope, sky }: SpaceScene): Pixels {
  const [warp, gas, dark] = [noiseOf(seed + 3, 3), noiseOf(seed + 9, 6, 0.58), noiseOf(seed + 5, 5, 0.6)];
  const [top, bottom] = [rgb(sky[0]), rgb(palette.skyBottom)];
  const [left, right, bright] = [rgb(sky[1]), rgb(sky[2]), rgb(sky[3])];
  return shade(SKY.width, SKY.height, (x, v) => {
    const y = 2 * v;
    const [bentX, bentY] = [x + 0.2 * warp(0.9 * x, 0.9 * y), y + 0.2 * warp(0.9 * x + 7, 0.9 * y)];
    const band = Math.exp(-(((bentY + 0.45 + slope * bentX) / 0.85) ** 2));
    const cloud = 0.5 + 0.5 * gas(0.95 * bentX, 0.95 * bentY);
    const clear = 1 - 0.88 * band * ramp(dark(1.1 * bentX + 3, 1.1 * bentY), 0.02, 0.34);
    // It is brightest at the sides, and leaves the middle dark for the meteors.
    const thickness = band * ramp(cloud, 0.22, 0.9) ** 2 * (0.5 + 0.75 * x * x);
    let colour = mix(times(top, 0.5), bottom, ramp(v, -1.2, 0.95));
    colour = plus(colour, mix(left, right, ramp(x - 0.3 * y, -0.5, 0.9)), 0.5 * thickness + 0.02 * band);
    colour = times(plus(colour, bright, 0.3 * thickness ** 3), clear);
    const [px, py] = [(x + 1) * (SKY.width / 2), (v + 1) * (SKY.height / 2)];
    colour = plus(
      plus(colour, starlight(px, py, 26, 0.9), 0.25 + 0.6 * band * clear),
      starlight(px, py, 110, 1.5),
      1.6,
    );
    return [...onScreen(colour), 1];
  });
}

/** How far a point lies below the horizon. `y` counts down from the turret's row. */
function depthAt(x: number, y: number): number {
  return PLANET.radiusPx - Math.hypot(x, PLANET.radiusPx - y);
}

export function spaceGround({ seed, planet, cloudShare }: SpaceScene): Pixels {
  const [land, cloud, towns] = [noiseOf(seed + 21, 4), noiseOf(seed + 4, 4, 0.6), noiseOf(seed + 8, 3, 0.75)];
  const [sea, soil, snow, haze] = [rgb(planet[0]), rgb(planet[1]), rgb(planet[2]), rgb(planet[3])];
  const { width, height, airPx, radiusPx } = PLANET;
  const pixels = shade(1120, 336, (u, v) => {
    const [x, y] = [(u * width) / 2, ((v + 1) * height) / 2 - airPx];
    const depth = depthAt(x, y);
    const dawn = 0.3 + 0.7 * Math.exp(-(((x + 230) / 430) ** 2));
    const limb = plus(haze, WHITE, 0.9 * dawn * Math.exp(-Math.abs(depth) / 2.5));
    if (depth < 0) {
      const air = 0.55 * Math.exp(depth / 5) + 0.45 * dawn * Math.exp(depth / 30);
      return [...onScreen(limb), air * ramp(depth, -airPx, -40)];
    }
    const z = Math.sqrt(depth * (2 * radiusPx - depth));
    const [east, south] = [x / 300, z / 260];
    const coast = land(east, south);
    const swirl = 0.35 * cloud(east * 0.6 + 5, south * 0.6);
    const cover = ramp(cloud(1.1 * east + swirl, 1.7 * south + swirl), -0.02, 0.5);
    const day = dawn * Math.exp(-depth / 60) + 0.04;
    let colour = times(mix(mix(sea, soil, ramp(coast, 0, 0.05)), snow, cloudShare * cover), day);
    const nearCity = Math.exp(-((x / 300) ** 2) - ((depth - 70) / 90) ** 2);
    const settled = ramp(coast + 0.55 * nearCity, 0.02, 0.2) * ramp(depth, 14, 60) * (1 - 0.8 * cover);
    const roads = ramp(Math.abs(towns(3 * east, 3 * south)), 0.1, 0);
    const lamps =
      diceAt(Math.round(x * 0.8), Math.round(y * 0.8)) > 1 - 0.4 * roads * settled * nearCity - 0.04 * roads * settled
        ? 0.7
        : 0;
    colour = plus(colour, CITY_LIGHT, settled * (lamps + 0.012 * roads));
    colour = plus(colour, limb, 0.6 * Math.exp(-depth / 4) + 0.16 * dawn * Math.exp(-depth / 22));
    return [...onScreen(mix(rgb(palette.skyBottom), colour, ramp(v, 0.92, 0.2))), ramp(v, 1, 0.92)];
  });
  return rounded(pixels, FINE_STEPS);
}

/** 720 × 160, with the turret's row through its middle. */
function city(): Pixels {
  const common = { lamps: [CITY_LIGHT, CITY_LIGHT, RIM], windowPx: 4 };
  const rise = (tallestPx: number) => (x: number) =>
    tallestPx * (0.2 + 0.8 * Math.exp(-(((Math.abs(x) - 130) / 150) ** 2)));
  const near: Skyline = {
    ...common,
    seed: 2,
    towerPx: 23,
    tallestAt: rise(74),
    wall: rgb('#16264d'),
    mist: rgb('#0d1a3a'),
    litShare: 0.5,
  };
  const far: Skyline = {
    ...common,
    seed: 5,
    towerPx: 15,
    tallestAt: rise(72),
    wall: rgb('#1c3f7a'),
    mist: rgb('#2f7fc4'),
    litShare: 0.16,
  };
  return shade(720 * SHARP, 160 * SHARP, (u, v) => {
    const [x, y] = [360 * u, 80 * v];
    const up = -depthAt(x, y);
    const colour = (up > -26 ? towersAt(near, x, up + 22) : null) ?? (up > -3 ? towersAt(far, x, up) : null);
    return colour ? [...onScreen(colour), ramp(up, -26, -12) * ramp(Math.abs(x), 360, 320)] : [0, 0, 0, 0];
  });
}

/** 900 × 240, with the turret's row through its middle. */
function planetShield(): Pixels {
  return light(675, 180, (u, v) => {
    const [x, y] = [450 * u, 120 * v];
    const below = depthAt(x, y) + 78;
    const cells = ramp(fromHoneycomb(x / 30, below / 24), 0.09, 0.02);
    const sheet = below < 0 ? 0 : ramp(below, 62, 0) ** 2 * (0.16 + 0.4 * cells);
    return (sheet + 0.8 * Math.exp(-((below / 1.6) ** 2))) * ramp(Math.abs(u), 1, 0.7);
  });
}

/** A ringed giant. */
function moon(): Pixels {
  const [belts, pale, deep] = [noiseOf(31, 3), rgb('#8f8fe0'), rgb('#3a3f9a')];
  return shade(360, 200, (u, v) => {
    const [x, y] = [2.3 * u, 1.28 * v];
    const [along, over] = [0.95 * x - 0.31 * y, 0.31 * x + 0.95 * y];
    const [distance, orbit] = [Math.hypot(x, y), Math.hypot(along, over / 0.24)];
    const z = Math.sqrt(Math.max(0, 1 - distance * distance));
    const day = Math.max(0, -0.68 * x - 0.58 * y + 0.36 * z) ** 1.3;
    const globe = plus(
      times(mix(deep, pale, 0.5 + 0.7 * belts(0.3 * along, 3.4 * (over - 0.2 * z))), 0.03 + 0.7 * day),
      RIM,
      0.12 * (1 - z) ** 3,
    );
    const rings = ramp(orbit, 1.3, 1.38) * ramp(orbit, 2.25, 2.15) * (0.42 + 0.4 * belts(5 * orbit, 9));
    const inFront = distance < 1 && over < 0 ? 0 : rings;
    const alpha = inFront + (1 - inFront) * ramp(distance, 1.008, 0.992);
    return [...onScreen(mix(globe, times(pale, 0.42 - 0.13 * x), inFront / Math.max(alpha, 0.001))), alpha];
  });
}

export const SPACE: readonly Artwork[] = [
  { name: 'space/sky', isBackground: true, render: () => spaceSky(HOME) },
  { name: 'space/ground', render: () => spaceGround(HOME) },
  { name: 'space/city', render: () => rounded(city()) },
  { name: 'space/planet-shield', render: () => rounded(planetShield()) },
  { name: 'space/moon', render: () => rounded(moon(), FINE_STEPS) },
];
