import type { Point, Turrets } from '../../core/field';

/** Below the HUD's buttons even on the shortest screen, where they lie lowest on the field. */
const HIGHEST_Y = 280;

/**
 * Where to show a finger that should aim at this point. A spot among the HUD's buttons is moved down its own line,
 * which is the same shot. With two turrets no other spot is, since their beams cross at the finger.
 */
export function spotFor(point: Point, turrets: Turrets): Point {
  const [turret] = turrets;
  if (turrets.length > 1 || point.y >= HIGHEST_Y) return point;
  const share = (turret.y - HIGHEST_Y) / (turret.y - point.y);
  return { x: turret.x + (point.x - turret.x) * share, y: HIGHEST_Y };
}
