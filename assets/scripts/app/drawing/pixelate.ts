import type { Point } from '../../core/field';
import type { Mark, Paint } from '../../platform/drawing';
import { box } from './shapes';

type Shape = Exclude<Mark, { kind: 'text' }>;

/** Nothing is drawn further out than this, on the card or in a picture. */
const FARTHEST_PX = 1100;

/**
 * Redraws shapes as square pixels, each in the colour of the topmost solid shape at its centre.
 * Gradients become bands, and glows are dropped. A size of 0 leaves the shapes as they are.
 */
export function pixelate(marks: readonly Mark[], pixelPx: number): Mark[] {
  if (pixelPx === 0) return marks.slice();
  const rows = new Map<number, string[]>();
  const lastCell = Math.floor(FARTHEST_PX / pixelPx);
  const cellOf = (px: number): number => Math.min(lastCell, Math.max(0, Math.floor(px / pixelPx)));
  for (const mark of marks) {
    if (mark.kind === 'text' || !hasSolidColour(mark.paint)) continue;
    const [left, top, right, bottom] = boundsOf(mark);
    for (let row = cellOf(top); row <= cellOf(bottom); row++) {
      const cells = rows.get(row) ?? [];
      rows.set(row, cells);
      for (let column = cellOf(left); column <= cellOf(right); column++) {
        const centre = { x: (column + 0.5) * pixelPx, y: (row + 0.5) * pixelPx };
        const colour = covers(mark, centre) ? colourAt(mark.paint, centre) : '';
        if (colour.startsWith('#')) cells[column] = colour;
      }
    }
  }

  const pixels: Mark[] = [];
  rows.forEach((cells, row) => {
    // Neighbours of one colour are one shape, which keeps the card quick to paint.
    for (let from = 0, to = 1; from < cells.length; from = to++) {
      const colour = cells[from];
      while (to < cells.length && cells[to] === colour) to++;
      if (colour) pixels.push(box(from * pixelPx, row * pixelPx, (to - from) * pixelPx, pixelPx, colour));
    }
  });
  return pixels;
}

function hasSolidColour(paint: Paint): boolean {
  return typeof paint === 'string' ? paint.startsWith('#') : paint.stops.some(([, colour]) => colour.startsWith('#'));
}

function boundsOf(shape: Shape): [left: number, top: number, right: number, bottom: number] {
  const points = 'points' in shape ? shape.points : [shape.centre];
  const margin = ('radius' in shape ? shape.radius : 0) + ('width' in shape ? shape.width : 0);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

function covers(shape: Shape, at: Point): boolean {
  switch (shape.kind) {
    case 'disc':
      return distance(shape.centre, at) <= shape.radius;
    case 'ring':
      return Math.abs(distance(shape.centre, at) - shape.radius) <= shape.width / 2;
    case 'line':
      return shape.points.some((to, place) => {
        const from = shape.points[place - 1] ?? to;
        const share = Math.min(1, Math.max(0, shareAlong(from, to, at)));
        const nearest = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        return distance(nearest, at) <= shape.width / 2;
      });
    case 'polygon':
      return shape.points.reduce((isInside, a, place, points) => {
        const b = points[(place + 1) % points.length] ?? a;
        const crosses = a.y > at.y !== b.y > at.y && at.x < a.x + ((at.y - a.y) * (b.x - a.x)) / (b.y - a.y);
        return isInside !== crosses;
      }, false);
  }
}

/** The nearest stop's, for a gradient. */
function colourAt(paint: Paint, at: Point): string {
  if (typeof paint === 'string') return paint;
  const share = 'from' in paint ? shareAlong(paint.from, paint.to, at) : distance(paint.centre, at) / paint.radius;
  return paint.stops.reduce((best, stop) => (Math.abs(stop[0] - share) < Math.abs(best[0] - share) ? stop : best))[1];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function shareAlong(from: Point, to: Point, at: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return ((at.x - from.x) * dx + (at.y - from.y) * dy) / (dx * dx + dy * dy || 1);
}
