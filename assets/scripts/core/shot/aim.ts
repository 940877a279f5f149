import { lengthOf } from '../field';
import type { Point } from '../field';
import type { Tier, Tuning } from '../tuning-types';
import { turretsOf } from '../turret/turrets';
import type { TracedBeam } from './shot';

/** The unit vector from a turret toward a touch. One at or below the turret aims just above the horizon. */
export function aimDirection(touch: Point, tuning: Tuning, turret: Point = turretsOf(tuning)[0]): Point {
  const dx = touch.x - turret.x;
  const rise = Math.max(turret.y - touch.y, Math.abs(dx) * tuning.flattestSlope, 1);
  const length = lengthOf(dx, rise);
  return { x: dx / length, y: -rise / length };
}

/** A beam that ends at a point, whatever is in its way. */
export function beamTo(point: Point, tier: Tier, tuning: Tuning): TracedBeam {
  const [origin] = turretsOf(tuning);
  const reachPx = lengthOf(point.x - origin.x, point.y - origin.y);
  return { ...tier, origin, depth: 0, direction: aimDirection(point, tuning), reachPx };
}
