// The ways to aim that a bot weighs. Each is tied to meteors, so that the finger follows them until the release.
import { clamp, FIELD_WIDTH_PX } from '../field';
import type { Point, Turrets } from '../field';
import type { SkyBody } from '../meteors/meteor';

/** Beams that cross nearer to the turrets than this would need the finger on them. */
const LOWEST_CROSSING_PX = 200;
/** Two meteors further apart than this, across the line of fire, are never taken by one beam. */
const WIDEST_PAIR_SLOPE = 0.3;

export interface Aim {
  /** At the first meteor, between the two, or where the outer turrets' beams to the two cross. */
  readonly way: 'at' | 'between' | 'cross';
  readonly firstId: number;
  readonly secondId: number;
}

/** Null if one of its meteors is gone, or the beams would cross out of the finger's reach. */
export function pointOf({ way, firstId, secondId }: Aim, targets: readonly SkyBody[], turrets: Turrets): Point | null {
  const [first, second] = [firstId, secondId].map((id) => targets.find((target) => target.id === id));
  if (!first || !second) return null;
  if (way === 'cross') return crossing(first, second, turrets);
  const [turret] = turrets;
  const slope = (slopeOf(first, turret) + slopeOf(second, turret)) / 2;
  return { x: turret.x + slope * (turret.y - first.y), y: first.y };
}

export function aimsAt(targets: readonly SkyBody[], turrets: Turrets): Aim[] {
  const aims = targets.map(({ id }): Aim => ({ way: 'at', firstId: id, secondId: id }));
  const [turret] = turrets;
  const across = targets.slice().sort((a, b) => slopeOf(a, turret) - slopeOf(b, turret) || a.id - b.id);
  across.forEach((first, place) => {
    const next = across[place + 1];
    const apart = next ? slopeOf(next, turret) - slopeOf(first, turret) : Infinity;
    if (next && apart > 0.02 && apart < WIDEST_PAIR_SLOPE)
      aims.push({ way: 'between', firstId: first.id, secondId: next.id });
    if (turrets.length === 1) return;
    for (const second of targets)
      if (second !== first && crossing(first, second, turrets))
        aims.push({ way: 'cross', firstId: first.id, secondId: second.id });
  });
  return aims;
}

/** How far to the right a beam from the turret goes for each pixel that it rises. */
function slopeOf({ x, y }: Point, turret: Point): number {
  return (x - turret.x) / Math.max(1, turret.y - y);
}

/** Of the leftmost turret's beam to `first` and the rightmost's to `second`. */
function crossing(first: Point, second: Point, turrets: Turrets): Point | null {
  const left = turrets.reduce((most, turret) => (turret.x < most.x ? turret : most));
  const right = turrets.reduce((most, turret) => (turret.x > most.x ? turret : most));
  const slope = slopeOf(first, left);
  const risePx = (right.x - left.x) / (slope - slopeOf(second, right));
  const x = left.x + slope * risePx;
  const isInReach = risePx >= LOWEST_CROSSING_PX && risePx <= left.y && x === clamp(x, 0, FIELD_WIDTH_PX);
  return isInReach ? { x, y: left.y - risePx } : null;
}
