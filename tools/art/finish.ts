// The last step of a theme's picture: smooth, or pixel art on the theme's grid.
import type { Theme } from '../../assets/scripts/app/themes/theme';
import type { Pixels } from '../project/picture';
import { renderRelief } from './relief';
import type { Frame, Relief } from './relief';

/** Picture pixels for each field pixel on a phone of 360 points at 3×. */
export const SHARP = 1.5;

type Style = Pick<Theme, 'pixelPx'>;

const SHADE_STEP = 43;
const ALPHA_STEP = 42.5;
/** So few pixels need more contrast and purer colours than a smooth picture. */
const CONTRAST = 1.3;
const PURITY = 1.3;
const OUTLINE = [14, 10, 22, 255];
/** Finer steps than these cannot be seen on a textured thing, and would double the size of its file. */
const SMOOTH_STEPS = { colour: 6, alpha: 5 };

/** Renders a solid thing in a theme's style. In pixel art it has a dark outline. */
export function solid({ pixelPx }: Style, frame: Frame, relief: Relief): Pixels {
  if (pixelPx === 0) return rounded(renderRelief(frame, relief));
  return pixelArt(renderRelief({ ...frame, detail: 1, bloomPx: 0 }, relief), pixelPx, true);
}

/** Finishes a picture of light or smoke that has `detail` pixels for each field pixel. Pixel art has it in bands. */
export function soft({ pixelPx }: Style, pixels: Pixels, detail = 1): Pixels {
  return pixelPx === 0 ? pixels : pixelArt(pixels, Math.max(2, Math.round(pixelPx * detail)), false);
}

export function rounded({ width, height, rgba }: Pixels, steps = SMOOTH_STEPS): Pixels {
  const stepped = Uint8ClampedArray.from(rgba, (value, at) => {
    const alpha = rgba[at | 3] ?? 0;
    // Where a picture is faint, its colour shows less.
    const step = at % 4 === 3 ? steps.alpha : steps.colour * (alpha < 96 ? 4 : 1);
    return alpha < steps.alpha / 2 ? 0 : value === 255 ? 255 : step * Math.round(value / step);
  });
  return { width, height, rgba: Buffer.from(stepped) };
}

/** Square cells of `cellPx` picture pixels, each in one of a few shades. */
function pixelArt({ width, height, rgba }: Pixels, cellPx: number, isSolid: boolean): Pixels {
  const [columns, rows] = [Math.ceil(width / cellPx), Math.ceil(height / cellPx)];
  const cells = Array.from({ length: columns * rows }, (_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    let [red, green, blue, cover, count] = [0, 0, 0, 0, 0];
    for (let y = row * cellPx; y < Math.min(height, (row + 1) * cellPx); y++) {
      for (let x = column * cellPx; x < Math.min(width, (column + 1) * cellPx); x++, count++) {
        const [r = 0, g = 0, b = 0, a = 0] = rgba.subarray(4 * (y * width + x));
        [red, green, blue, cover] = [red + r * a, green + g * a, blue + b * a, cover + a];
      }
    }
    const alphaStep = isSolid ? 255 : ALPHA_STEP;
    const alpha = alphaStep * Math.round(cover / count / alphaStep);
    if (alpha === 0) return null;
    // Brightness goes in steps and the hue stays, as in a pixel artist’s ramp.
    const brightest = Math.max(red, green, blue, 1);
    const brightness = 120 + CONTRAST * (brightest / cover - 110);
    const shade = Math.min(255, SHADE_STEP * Math.max(1, Math.round(brightness / SHADE_STEP)));
    return [
      ...[red, green, blue].map((channel) => (shade * Math.round(8 * (channel / brightest) ** PURITY)) / 8),
      alpha,
    ];
  });
  const isFilled = (column: number, row: number): boolean =>
    column >= 0 && column < columns && Boolean(cells[row * columns + column]);
  const art = Buffer.alloc(rgba.length);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [column, row] = [Math.floor((pixel % width) / cellPx), Math.floor(pixel / width / cellPx)];
    const isBeside = isSolid && [-1, 1].some((side) => isFilled(column + side, row) || isFilled(column, row + side));
    art.set(cells[row * columns + column] ?? (isBeside ? OUTLINE : []), 4 * pixel);
  }
  return { width, height, rgba: art };
}
