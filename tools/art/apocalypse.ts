// Apocalypse Smash: a smoky sky, the ruins, and effects in square pixels.
import { channelsOf } from '../../assets/scripts/app/drawing/colour';
import { ruinMarks } from '../../assets/scripts/app/themes/ruins-figure';
import { APOCALYPSE_SMASH } from '../../assets/scripts/app/themes/apocalypse-smash';
import { Random } from '../../assets/scripts/core/random';
import { clouds, mix, SKY_SIZE } from './space';
import { figure, light, ramp, shade } from './canvas';
import type { Artwork, Rgba } from './canvas';
import type { Pixels } from '../project/picture';

const { palette } = APOCALYPSE_SMASH;

function sky(): (x: number, y: number) => Rgba {
  const smoke = clouds(14);
  const [top, bottom, fire] = [channelsOf(palette.skyTop), channelsOf(palette.skyBottom), channelsOf(palette.nebula)];
  return (x, y) => {
    const grey = mix(top, bottom, 0.15 + 0.55 * ramp(smoke(1.3 * x, 4 * y), 0.7, 0.3));
    return [
      ...mix(
        grey,
        fire,
        0.55 * ramp(y, 0.98, 0.78) * ramp(y, -0.1, 0.85) ** 2 * (0.55 + 0.8 * smoke(2 * x + 5, 6 * y)),
      ),
      1,
    ];
  };
}

/** Shown at 1400 × 630 field pixels, with the wall's top 280 below the picture's. It fades out at the sides and foot. */
function ground(): Pixels {
  const [width, height] = [800, 360];
  const pixels = figure(width, height, ruinMarks({ width, groundY: 160, bottomY: height, pixelPx: 3 }, palette));
  for (let place = 0; place < width * height; place++) {
    const fromSide = Math.min(place % width, width - 1 - (place % width));
    pixels.rgba[4 * place + 3] = (pixels.rgba[4 * place + 3] ?? 0) * ramp(fromSide, 0, 60);
  }
  return pixels;
}

/** White blocks, `columns` by `rows`, each `scale` picture pixels a side. `alphaAt` is asked once a block, with x and y from -1 to 1. */
function blocks(
  columns: number,
  rows: number,
  scale: number,
  alphaAt: (x: number, y: number, dice: number) => number,
): Pixels {
  const cellOf = (at: number, count: number): number => Math.floor(((at + 1) / 2) * count);
  return light(columns * scale, rows * scale, (x, y) => {
    // A clear rim, so that a turned sprite has smooth sides on a screen with no antialiasing.
    if (Math.max(Math.abs(x) - 1 + 4 / (columns * scale), Math.abs(y) - 1 + 4 / (rows * scale)) > 0) return 0;
    const [column, row] = [cellOf(x, columns), cellOf(y, rows)];
    const dice = new Random(row * columns + column).fraction();
    return alphaAt((2 * column + 1) / columns - 1, (2 * row + 1) / rows - 1, dice);
  });
}

export const APOCALYPSE: readonly Artwork[] = [
  { name: 'apocalypse/sky', isBackground: true, render: () => shade(...SKY_SIZE, sky()) },
  { name: 'apocalypse/ground', render: ground },
  { name: 'apocalypse/star', render: () => blocks(3, 3, 6, (x, y) => Number(x * x + y * y < 0.01)) },
  { name: 'apocalypse/spark', render: () => blocks(3, 7, 6, (x, y) => Number(Math.abs(y) < 0.4 && Math.abs(x) < 0.9)) },
  {
    name: 'apocalypse/shard',
    render: () => blocks(4, 4, 6, (x, y) => Number(Math.max(x, y) < 0.6) * (x + y < 0 ? 1 : 0.7)),
  },
  {
    name: 'apocalypse/trail',
    render: () =>
      blocks(9, 18, 6, (x, y, dice) => {
        const along = (y + 1) / 2;
        return y < 0.8 && Math.abs(x) < 0.15 + 0.65 * along && dice < 0.15 + 0.75 * along ? 0.15 + 0.5 * along : 0;
      }),
  },
  {
    name: 'apocalypse/beam-core',
    render: () => blocks(5, 64, 5, (x, _, dice) => Number(Math.abs(x) < 0.5 || dice < 0.45)),
  },
  {
    name: 'apocalypse/beam-glow',
    render: () =>
      blocks(11, 64, 5, (x, _, dice) => (Math.abs(x) < 0.4 ? 1 : dice < 1.25 - 1.3 * Math.abs(x) ? 0.7 : 0)),
  },
];
