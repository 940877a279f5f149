// Colours as amounts of light, which add and multiply as light does. 1 is white, and a lamp may be brighter.
import { channelsOf } from '../../assets/scripts/app/themes/colour';

export type Rgb = readonly [red: number, green: number, blue: number];

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [1, 1, 1];

const GAMMA = 2.2;

export function rgb(hex: string): Rgb {
  const [red, green, blue] = channelsOf(hex);
  return [(red / 255) ** GAMMA, (green / 255) ** GAMMA, (blue / 255) ** GAMMA];
}

export function times([red, green, blue]: Rgb, factor: number): Rgb {
  return [red * factor, green * factor, blue * factor];
}

export function plus(a: Rgb, b: Rgb, factor = 1): Rgb {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return plus(times(from, 1 - share), to, share);
}

/** As a screen shows it, from 0 to 255. Light past the brightest spills into white, as it does on film. */
export function onScreen([red, green, blue]: Rgb): Rgb {
  const spill = 0.16 * Math.max(0, Math.max(red, green, blue) - 1);
  return [shown(red + spill), shown(green + spill), shown(blue + spill)];
}

function shown(amount: number): number {
  return amount >= 1 ? 255 : amount > 0 ? 255 * amount ** (1 / GAMMA) : 0;
}
