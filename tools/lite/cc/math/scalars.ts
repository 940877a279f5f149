const EPSILON = 1e-6;

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(least, most), Math.max(Math.min(least, most), value));
}

export function clamp01(value: number): number {
  return clamp(value, 0, 1);
}

/** The tolerance grows with the numbers. */
export function equals(a: number, b: number, epsilon = EPSILON): boolean {
  return Math.abs(a - b) <= epsilon * Math.max(1, Math.abs(a), Math.abs(b));
}

export function toRadian(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegree(radians: number): number {
  return (radians * 180) / Math.PI;
}

export function randomRange(least: number, limit: number): number {
  return lerp(least, limit, Math.random());
}

export function randomRangeInt(least: number, limit: number): number {
  return Math.floor(randomRange(least, limit));
}
