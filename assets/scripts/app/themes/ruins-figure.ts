import { Random } from '../../core/random';
import type { Mark } from '../../platform/drawing';
import { blend } from '../drawing/colour';
import { box } from '../drawing/shapes';
import type { Palette } from './theme';

export interface Plot {
  readonly width: number;
  /** The row that the buildings stand on, and the last row to fill. */
  readonly groundY: number;
  readonly bottomY: number;
  /** Every edge is a multiple of this. */
  readonly pixelPx: number;
}

/** Far to near: the least and most height in pixels, and the share of windows that still burn. */
const ROWS = [
  { least: 20, most: 44, haze: 0.5, burning: 0 },
  { least: 9, most: 28, haze: 0.18, burning: 0.07 },
  { least: 2, most: 12, haze: -0.4, burning: 0.2 },
];

/** A broken skyline over a wall. */
export function ruinMarks({ width, groundY, bottomY, pixelPx }: Plot, palette: Palette): Mark[] {
  const random = new Random(12);
  const marks: Mark[] = [];
  // In pixels, with heights above the ground.
  const block = (left: number, top: number, across: number, down: number, paint: string): number =>
    marks.push(box(left * pixelPx, groundY - top * pixelPx, across * pixelPx, down * pixelPx, paint));
  const columns = Math.ceil(width / pixelPx);

  for (const { least, most, haze, burning } of ROWS) {
    const wall = blend(palette.planet, haze > 0 ? palette.nebula : palette.skyBottom, haze > 0 ? haze * 0.5 : -haze);
    for (let left = -random.whole(0, 6); left < columns; left += random.whole(0, 3)) {
      const [across, height] = [random.whole(8, 16), random.whole(least, most)];
      const slope = random.between(-0.7, 0.7);
      for (let step = 0; step < across; step += 2) {
        const top = Math.max(
          1,
          Math.round(height - Math.abs(slope) * (slope > 0 ? step : across - step)) - random.whole(0, 2),
        );
        block(left + step, top, 2, top, wall);
        if (random.fraction() < 0.12) block(left + step, top + 4, 1, 4, wall);
        for (let floor = 3; step % 4 === 2 && floor < top - 2; floor += 4) {
          const isBurning = random.fraction() < burning;
          if (random.fraction() < 0.8)
            block(left + step, floor, 1, 2, isBurning ? palette.rim : blend(wall, palette.skyBottom, 0.5));
        }
      }
      left += across;
    }
  }

  const courses = Math.ceil((bottomY - groundY) / pixelPx / 4);
  block(0, 0, columns, 4 * courses, palette.skyBottom);
  for (let course = 0; course < Math.min(courses, 9); course++) {
    for (let left = -4 * (course % 2); left < columns; left += 8) {
      const shade = Math.min(1, 0.1 + 0.1 * course + random.between(0, 0.18));
      block(left, -1 - 4 * course, 7, 3, blend(palette.planet, palette.skyBottom, shade));
    }
  }
  // The row that a meteor must not pass.
  for (let left = 0; left < columns; left += 4) block(left, 0, 4, 1, left % 8 === 0 ? palette.rim : palette.skyBottom);
  return marks;
}
