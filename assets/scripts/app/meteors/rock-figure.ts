import type { Point } from '../../core/field';
import { Random } from '../../core/random';
import type { MeteorSize } from '../../core/tuning-types';
import type { Mark } from '../../platform/drawing';
import { lit } from '../drawing/colour';
import { polar } from '../drawing/shapes';

/** Each size has its own outline, so that they differ by more than colour. */
const CUTS: Readonly<Record<MeteorSize, { readonly crowns: number; readonly seed: number }>> = {
  S: { crowns: 4, seed: 11 },
  M: { crowns: 5, seed: 4 },
  L: { crowns: 6, seed: 23 },
};

export interface Rock {
  readonly size: MeteorSize;
  readonly centre: Point;
  readonly radius: number;
  readonly colour: string;
}

interface Facet {
  readonly points: readonly Point[];
  readonly middle: Point;
  readonly colour: string;
}

/** A faceted meteor, lit from the upper left. `burst` throws its facets outward by that many radii. */
export function rockMarks(rock: Rock, burst = 0): Mark[] {
  const { outline, facets } = cut(rock);
  const { centre, radius, colour } = rock;
  const marks: Mark[] = [];
  if (burst === 0)
    marks.push({ kind: 'line', points: closed(outline), width: radius * 0.1, paint: lit(colour, -0.72) });
  facets.forEach(({ points, middle, colour: paint }, index) => {
    const thrown = burst * (0.6 + 0.4 * (index % 3));
    const moved = points.map(({ x, y }) => ({
      x: x + (middle.x - centre.x) * thrown,
      y: y + (middle.y - centre.y) * thrown,
    }));
    marks.push({ kind: 'polygon', points: moved, paint });
    // The stroke closes the hairline between facets and catches the light.
    marks.push({ kind: 'line', points: closed(moved), width: radius * 0.022, paint: lit(paint, 0.16) });
  });
  return marks;
}

function closed(points: readonly Point[]): Point[] {
  return points.concat(points.slice(0, 1));
}

function cut({ size, centre, radius, colour }: Rock): { outline: Point[]; facets: Facet[] } {
  const { crowns, seed } = CUTS[size];
  const random = new Random(seed);
  const ring = (count: number, least: number, most: number): Point[] =>
    Array.from({ length: count }, (_, place) =>
      polar(
        centre,
        (2 * Math.PI * (place + random.between(-0.22, 0.22))) / count,
        radius * random.between(least, most),
      ),
    );
  const outline = ring(2 * crowns, 0.9, 1.08);
  const crown = ring(crowns, 0.48, 0.64);
  const peak = polar(centre, -2.2, radius * 0.14);
  const at = (points: readonly Point[], place: number): Point => points[place % points.length] ?? centre;

  const facets: Facet[] = [];
  const add = (a: Point, b: Point, c: Point): void => {
    const middle = { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 };
    const facing = (0.6 * (centre.x - middle.x) + 0.8 * (centre.y - middle.y)) / radius;
    facets.push({ points: [a, b, c], middle, colour: lit(colour, facing * 0.8 - 0.1 + random.between(-0.16, 0.16)) });
  };
  crown.forEach((point, place) => {
    const next = at(crown, place + 1);
    const between = at(outline, 2 * place + 1);
    add(point, at(outline, 2 * place), between);
    add(point, between, next);
    add(next, between, at(outline, 2 * place + 2));
    add(peak, point, next);
  });
  return { outline, facets };
}
