// Shapes and lights that the missions' pictures share.
import { pointsFrom } from '../../assets/scripts/app/sharing/shapes';
import type { Theme } from '../../assets/scripts/app/themes/theme';
import type { Point } from '../../assets/scripts/core/field';
import { light, ramp, shade } from '../art/canvas';
import { onScreen, plus, rgb, times } from '../art/colours';
import { soft } from '../art/finish';
import { STEEL } from '../art/materials';
import { noiseOf } from '../art/noise';
import type { Material, Relief, Surface } from '../art/relief';
import type { Pixels } from '../project/picture';

/** The distance inside an outline, which is negative outside. */
export function insideOutline(outline: readonly Point[], x: number, y: number): number {
  let [nearest, isInside] = [Infinity, false];
  outline.forEach((from, place) => {
    const to = outline[(place + 1) % outline.length] ?? from;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, (x - from.x - share * dx) ** 2 + (y - from.y - share * dy) ** 2);
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * dx) / dy) isInside = !isInside;
  });
  return (isInside ? 1 : -1) * Math.sqrt(nearest);
}

/** A whole outline from the x, y pairs of its right half. */
export function mirrored(pairs: readonly number[]): Point[] {
  const right = pointsFrom(pairs);
  return right.concat(right.map(({ x, y }) => ({ x: -x, y })).reverse());
}

/** Somewhere else, at another size, and raised. */
export function placed(relief: Relief, at: Point, scale = 1, liftPx = 0): Relief {
  return (x, y) => {
    const surface = relief((x - at.x) / scale, (y - at.y) / scale);
    return surface && { ...surface, height: surface.height * scale + liftPx };
  };
}

/** Turned from pointing up to pointing along a direction. The light stays where it is. */
export function pointed(relief: Relief, direction: Point): Relief {
  return (x, y) => relief(y * direction.x - x * direction.y, -x * direction.x - y * direction.y);
}

export function bolt(x: number, y: number, radiusPx: number, base: number): Surface | null {
  const rest = radiusPx ** 2 - x * x - y * y;
  return rest > 0 ? { ...STEEL, height: base + 0.8 * Math.sqrt(rest) } : null;
}

const WEAR = noiseOf(5, 3, 0.6);

/** With the streaks and stains of use. */
export function worn(material: Material, x: number, y: number): Material {
  return { ...material, colour: times(material.colour, 1 + 0.3 * WEAR(x / 34, y / 34) + 0.12 * WEAR(x / 20, y / 1.2)) };
}

/** A flame whose root is at the top, from white heat through `colour`. */
export function flame(theme: Theme, width: number, height: number, colour: string): Pixels {
  const [flicker, fire] = [noiseOf(9, 2), rgb(colour)];
  const pixels = shade(width, height, (x, y) => {
    const along = (y + 1) / 2;
    const reach = 0.56 * ramp(along, -0.12, 0.16) * (1 - 0.8 * along);
    const body = Math.exp(-((x / reach) ** 2)) * (1 - along) ** 1.2 * (1 + 0.5 * along * flicker(7 * x, 2 * y));
    const heat = body * ramp(along, 0, 0.05) * (1 + 0.18 * Math.cos(34 * along));
    const shown = onScreen(plus(times(fire, 0.8 + heat), [1, 0.9, 0.7], 2.4 * heat ** 3));
    return [...shown, Math.min(1, 1.9 * heat)];
  });
  return soft(theme, pixels);
}

/** White, for the game to tint. */
export function ring(theme: Theme, side: number): Pixels {
  const alphaAt = (x: number, y: number): number => {
    const off = Math.abs(Math.hypot(x, y) - 0.84);
    return Math.max(ramp(off, 0.03, 0.015), 0.4 * ramp(off, 0.15, 0) ** 2);
  };
  return soft(theme, light(side, side, alphaAt));
}
