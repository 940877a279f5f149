import type { Point } from '../../../assets/scripts/core/field';
import type { Mark } from '../../../assets/scripts/platform/drawing';
import { edged, offset, pointsFrom } from '../../../assets/scripts/app/drawing/shapes';
import type { Palette } from '../../../assets/scripts/app/themes/theme';

/** Across and along, in half-lengths. */
const ARROW = pointsFrom([0, 1, 0.86, 0.04, 0.32, 0.04, 0.32, -0.9, -0.32, -0.9, -0.32, 0.04, -0.86, 0.04]);

export function arrowMarks(centre: Point, direction: Point, reachPx: number, { text, ink }: Palette): Mark[] {
  const points = ARROW.map(({ x, y }) => offset(centre, direction, y * reachPx, x * reachPx));
  return edged(points, text, ink, reachPx * 0.2);
}
