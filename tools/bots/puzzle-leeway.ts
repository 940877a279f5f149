// How much error a puzzle's shot must allow.
import type { Point } from '../../assets/scripts/core/field';
import { directionTo, distanceBetween, sineOf } from '../../assets/scripts/core/geometry';
import type { Tuning } from '../../assets/scripts/core/tuning-types';
import { baseOf } from '../../assets/scripts/core/turret/turrets';

/** Either way, so that a solution allows 3° of aim and 250 ms of timing. */
export const LEEWAY = { degrees: 1.5, ms: 125 };

/** The four aims that are this far off: to each side, and, for beams that cross, nearer and further. */
export function aimsAround(point: Point, degrees: number, tuning: Tuning): Point[] {
  const base = baseOf(tuning);
  const px = distanceBetween(point, base) * sineOf(degrees / 360);
  const { x, y } = directionTo(point, base);
  const ways = [
    { x: -y, y: x },
    { x: y, y: -x },
    { x, y },
    { x: -x, y: -y },
  ];
  return ways.map((way) => ({ x: point.x + px * way.x, y: point.y + px * way.y }));
}
