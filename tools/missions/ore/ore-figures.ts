import type { Point } from '../../../assets/scripts/core/field';
import type { Mark } from '../../../assets/scripts/platform/drawing';
import { lit } from '../../../assets/scripts/app/drawing/colour';
import { edged, pointsFrom, rosette } from '../../../assets/scripts/app/drawing/shapes';

const ORIGIN = { x: 0, y: 0 };
const SLAB = '#dde4f5';
const SLAB_OUTLINE = pointsFrom([-0.7, -1, 0.74, -1, 1, -0.72, 1, 0.66, 0.7, 1, -0.76, 1, -1, 0.74, -1, -0.68]);

/** Each kind has a shape of its own, in radii, so that none is told by colour alone. */
export const GEMS: readonly { readonly colour: string; readonly outline: readonly Point[] }[] = [
  { colour: '#1f8bff', outline: pointsFrom([0, -1.1, 0.76, 0, 0, 1.1, -0.76, 0]) },
  { colour: '#f52c45', outline: pointsFrom([0, -0.95, 1.02, 0.8, -1.02, 0.8]) },
  { colour: '#ffc21a', outline: rosette({ x: 0, y: 0.08 }, 10, [1.12, 0.55]) },
  { colour: '#17c25a', outline: rosette(ORIGIN, 4, [1.08], 1 / 8) },
  { colour: '#a44dff', outline: rosette(ORIGIN, 14, [0.95]) },
  { colour: '#ff7a14', outline: pointsFrom([0.35, -1.1, 0.2, -0.25, 0.8, -0.2, -0.35, 1.1, -0.2, 0.25, -0.8, 0.2]) },
  { colour: '#14d6d6', outline: pointsFrom([-0.55, -0.4, 0.7, -0.4, 1.05, 0.5, -1.05, 0.5, -0.7, -0.4]) },
  {
    colour: '#ff6fc4',
    outline: pointsFrom([0, -0.45, 0.5, -0.9, 1, -0.5, 0.9, 0.1, 0, 1, -0.9, 0.1, -1, -0.5, -0.5, -0.9]),
  },
  { colour: '#566080', outline: rosette(ORIGIN, 12, [1, 1, 0.46], -1 / 24) },
];

function placed(outline: readonly Point[], { x, y }: Point, radius: number): Point[] {
  return outline.map((point) => ({ x: x + point.x * radius, y: y + point.y * radius }));
}

/** The rock that a gem is set in, with a side to show its thickness. */
export function slabMarks({ x, y }: Point, sidePx: number): Mark[] {
  const at = (down: number): Point[] => placed(SLAB_OUTLINE, { x, y: y + down * sidePx }, 0.43 * sidePx);
  return edged(at(0.05), lit(SLAB, -0.42), lit(SLAB, -0.85), 0.05 * sidePx).concat(
    edged(at(-0.02), SLAB, lit(SLAB, -0.85), 0.05 * sidePx).slice(0, 1),
    edged(at(0.05), lit(SLAB, -0.42), lit(SLAB, -0.42), 0.02 * sidePx),
    edged(at(-0.02), SLAB, lit(SLAB, 0.7), 0.02 * sidePx),
  );
}

/** Faceted, and lit from the upper left. */
export function gemMarks(kind: number, centre: Point, radius: number): Mark[] {
  const { colour = SLAB, outline = [] } = GEMS[kind] ?? {};
  const [rim, table] = [placed(outline, centre, radius), placed(outline, centre, 0.5 * radius)];
  const facets = rim.map((from, place): Mark => {
    const next = (place + 1) % rim.length;
    const to = rim[next] ?? from;
    const facing = Math.round(2 * Math.cos(Math.atan2(to.y - from.y, to.x - from.x) + 0.6)) / 2;
    return {
      kind: 'polygon',
      points: [from, to, table[next] ?? to, table[place] ?? from],
      paint: lit(colour, 0.38 * facing),
    };
  });
  return edged(rim, colour, lit(colour, -0.7), 0.11 * radius).concat(facets);
}
