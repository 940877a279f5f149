// Not `Math.sin`, whose last bits differ between JavaScript engines.
import type { Point } from './field';

const RADIANS_PER_TURN = 6.283185307179586;

/** The sine of so many whole turns, to seven places. */
export function sineOf(turns: number): number {
  const within = turns - Math.round(turns);
  const mirrored = within > 0.25 ? 0.5 - within : within < -0.25 ? -0.5 - within : within;
  const x = RADIANS_PER_TURN * mirrored;
  const square = x * x;
  let series = 1;
  for (let power = 11; power > 1; power -= 2) series = 1 - (series * square) / (power * (power - 1));
  return x * series;
}

/** The unit vector so many turns clockwise from straight up. */
export function directionAt(turns: number): Point {
  return { x: sineOf(turns), y: -sineOf(turns + 0.25) };
}

/** A vector, turned clockwise. */
export function turned({ x, y }: Point, turns: number): Point {
  const [sine, cosine] = [sineOf(turns), sineOf(turns + 0.25)];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}
