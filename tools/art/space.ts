// The sky and the planet.
import { channelsOf } from '../../assets/scripts/app/drawing/colour';
import { SPACE_FLEET } from '../../assets/scripts/app/themes/space-fleet';
import { Random } from '../../assets/scripts/core/random';
import { light, ramp, shade } from './canvas';
import type { Artwork, Rgba } from './canvas';

const { palette } = SPACE_FLEET;

export const SKY_SIZE = [750, 1334] as const;

type Rgb = readonly [number, number, number];

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2): number => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2)];
}

/** Smooth noise from 0 to 1, in five octaves. */
export function clouds(seed: number): (x: number, y: number) => number {
  const random = new Random(seed);
  const grid = Array.from({ length: 64 * 64 }, () => random.fraction());
  const corner = (x: number, y: number): number => grid[(y & 63) * 64 + (x & 63)] ?? 0;
  const octave = (x: number, y: number): number => {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const [across, down] = [ramp(x, left, left + 1), ramp(y, top, top + 1)];
    const row = (at: number): number => corner(left, at) + (corner(left + 1, at) - corner(left, at)) * across;
    return row(top) + (row(top + 1) - row(top)) * down;
  };
  return (x, y) =>
    [1, 2, 4, 8, 16].reduce((sum, scale) => sum + octave(x * scale + scale * 7, y * scale) / scale, 0) / 1.9375;
}

function sky(): (x: number, y: number) => Rgba {
  const [wisps, haze] = [clouds(3), clouds(9)];
  const [top, bottom, nebula] = [channelsOf(palette.skyTop), channelsOf(palette.skyBottom), channelsOf(palette.nebula)];
  return (x, y) => {
    let colour = mix(top, bottom, ramp(y, -1.5, 0.85));
    const band = Math.exp(-(((y + 0.3 + 0.42 * x) / 0.34) ** 2));
    colour = mix(colour, nebula, 0.42 * band * ramp(wisps(1.6 * x + 0.5 * y, 2.8 * y), 0.3, 0.85));
    const glow = Math.exp(-((x + 0.7) ** 2 / 0.5 + (y - 0.2) ** 2 / 0.12));
    return [...mix(colour, [24, 120, 190], 0.26 * glow * ramp(haze(2 * x, 3.2 * y), 0.25, 0.8)), 1];
  };
}

/** In field pixels; the scene shows the picture at this size, with the rim's top on the turret's row. */
const PLANET = { width: 1400, height: 420, air: 100, radius: 1150 };

function planet(): (x: number, y: number) => Rgba {
  const [land, cloud] = [clouds(21), clouds(4)];
  const rim = channelsOf(palette.rim);
  return (u, v) => {
    const x = (u * PLANET.width) / 2;
    const y = ((v + 1) * PLANET.height) / 2 - PLANET.air;
    const depth = PLANET.radius - Math.hypot(x, PLANET.radius - y);
    const sunlit = 0.45 + 0.55 * Math.exp(-((x / 420) ** 2));
    const flash = mix(rim, [255, 255, 255], 0.75 * sunlit * Math.exp(-Math.abs(depth) / 2.5));
    if (depth < 0) {
      const air = 0.6 * Math.exp(depth / 5) + 0.4 * sunlit * Math.exp(depth / 34);
      return [...flash, air * ramp(depth, -PLANET.air, -40)];
    }
    // The square root crowds the features toward the rim, as a sphere does.
    const latitude = Math.sqrt(depth) / 2.4;
    let ground = mix(channelsOf(palette.planet), [22, 112, 128], ramp(land(x / 170, latitude), 0.5, 0.56));
    ground = mix(ground, [190, 225, 255], 0.42 * ramp(cloud(x / 130 + latitude, latitude * 1.5), 0.52, 0.8));
    ground = mix(channelsOf(palette.skyBottom), ground, sunlit * Math.exp(-depth / 130));
    return [
      ...mix(ground, flash, 0.65 * Math.exp(-depth / 5) + 0.35 * sunlit * Math.exp(-depth / 30)),
      ramp(v, 1, 0.9),
    ];
  };
}

export const SPACE: readonly Artwork[] = [
  { name: 'space/sky', isBackground: true, render: () => shade(...SKY_SIZE, sky()) },
  { name: 'space/ground', render: () => shade(700, 240, planet()) },
  {
    name: 'space/star',
    render: () =>
      light(24, 24, (x, y) => {
        const distance = Math.hypot(x, y);
        const glint = Math.exp(-Math.min(Math.abs(x), Math.abs(y)) * 14) * 0.6;
        return (1.5 * Math.exp(-((distance / 0.27) ** 2)) + glint) * ramp(distance, 1, 0.2);
      }),
  },
];
