import { lengthOf, TURRET } from './field';
import type { Point } from './field';

export function distanceBetween(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

/** The unit vector from one point to another, or straight up if they are the same. */
export function directionTo(to: Point, from: Point): Point {
  const length = distanceBetween(to, from);
  return length === 0 ? { x: 0, y: -1 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** How far along a beam a point lies; negative behind its origin. */
export function distanceAlong(direction: Point, point: Point, origin: Point = TURRET): number {
  return (point.x - origin.x) * direction.x + (point.y - origin.y) * direction.y;
}

/** How far to the beam's right a point lies; negative on its left. */
export function distanceAcross(direction: Point, point: Point, origin: Point = TURRET): number {
  return (point.y - origin.y) * direction.x - (point.x - origin.x) * direction.y;
}

/** The id settles ties, because older JavaScript engines do not sort stably. */
export function nearestFirst<T extends Point & { readonly id: number }>(items: readonly T[], to: Point): T[] {
  return items.slice().sort((a, b) => distanceBetween(a, to) - distanceBetween(b, to) || a.id - b.id);
}
