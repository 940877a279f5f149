export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The play field, in pixels with y down. Every screen shows this same field. */
export const FIELD_WIDTH_PX = 720;
export const FIELD_HEIGHT_PX = 1280;

export interface Turret extends Point {
  /** It fires this share of the tier's power, rounded up. It is 1 if left out. */
  readonly powerShare?: number;
}

export type Turrets = readonly [Turret, ...Turret[]];

/** Where a lone turret stands. The rules of a run never read this: they ask for their mode's turrets. */
export const TURRET: Point = { x: 360, y: 1180 };

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Not `Math.hypot`, whose last bits differ between JavaScript engines. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}
