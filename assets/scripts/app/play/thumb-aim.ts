import type { Point } from '../../core/field';

/** The aim is at its flattest this far to the side, which a thumb reaches without leaving the screen. */
const SIDE_PX = 330;

/** An arch over the turret: how far it is above the turret's row in the middle, and at `SIDE_PX`. */
interface Arch {
  readonly middlePx: number;
  readonly sidePx: number;
}

/** A finger above this aims at itself. Its ends are low enough to graze the smallest meteor as it lands by the side. */
const POINTING: Arch = { middlePx: 100, sidePx: 48 };
/** A thumb on or below the turret's row aims at this. It is tall, so that a small move is a small turn. */
const STEERING: Arch = { middlePx: 280, sidePx: 130 };

/** `out` is 1 at `SIDE_PX`. Beyond that, as on a tablet, the angle stays the same. */
function heightPx({ middlePx, sidePx }: Arch, out: number): number {
  return out > 1 ? sidePx * out : middlePx + (sidePx - middlePx) * out * out;
}

/** The point that a finger aims at. One that rests beside or below the turret steers by its sideways place. */
export function aimOfFinger(finger: Point, turret: Point): Point {
  const out = Math.abs(finger.x - turret.x) / SIDE_PX;
  const risePx = turret.y - finger.y;
  const pointingPx = heightPx(POINTING, out);
  if (risePx >= pointingPx) return finger;
  // Squared, so that a finger on a low meteor is lifted little and still hits it.
  const depth = 1 - Math.max(0, risePx) / pointingPx;
  return { x: finger.x, y: turret.y - pointingPx - (heightPx(STEERING, out) - pointingPx) * depth * depth };
}
