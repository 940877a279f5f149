import { TURRET } from '../field';
import type { Point, Turrets } from '../field';
import type { Tuning } from '../tuning-types';

const LONE_TURRET: Turrets = [TURRET];

export function turretsOf({ turrets = LONE_TURRET }: Tuning): Turrets {
  return turrets;
}

/** A meteor whose centre passes this row, which is the first turret's, has landed. */
export function groundY(tuning: Tuning): number {
  return turretsOf(tuning)[0].y;
}

/** The spot on the ground in the middle of the turrets. Convoys head for it. */
export function baseOf(tuning: Tuning): Point {
  const turrets = turretsOf(tuning);
  return { x: turrets.reduce((sum, { x }) => sum + x, 0) / turrets.length, y: groundY(tuning) };
}
