// Fire, smoke and dust.
import type { Pixels } from '../project/picture';
import { light, ramp, shade } from './canvas';
import { onScreen, plus, rgb, times } from './colours';
import { noiseOf } from './noise';

/** In full colour. It has little blue, so that several added together turn yellow long before they turn white. */
export function fireball(): Pixels {
  const [billows, ember, flame] = [noiseOf(11, 3), rgb('#b3200e'), rgb('#ff7a14')];
  return shade(160, 160, (x, y) => {
    const puff = Math.abs(billows(1.7 * x, 1.7 * y));
    const heat = 0.72 - Math.hypot(x, y) + 0.42 * puff * ramp(Math.hypot(x, y), 1, 0.7);
    const colour = plus(
      times(ember, 0.3 + 2.2 * heat),
      flame,
      4.2 * Math.max(0, heat - 0.06) ** 2 * (0.45 + 1.6 * puff),
    );
    return [...onScreen(colour), ramp(heat, -0.04, 0.16)];
  });
}

export function smoke(): Pixels {
  const billows = noiseOf(12, 3);
  return light(80, 80, (x, y) => 0.8 * ramp(Math.hypot(x, y), 1, 0.1) * ramp(billows(1.4 * x, 1.4 * y), -0.7, 0.5));
}

/** A veil that the game stretches over the sky, and tints as a run goes on. */
export function dust(): Pixels {
  const [wisps, drift] = [noiseOf(15, 4, 0.55), noiseOf(16, 2)];
  return light(96, 168, (x, y) => {
    const bend = 0.35 * drift(x, 1.6 * y);
    const veil = ramp(wisps(0.9 * x + bend + 0.6 * y, 1.7 * y + bend), -0.45, 0.75);
    return 0.85 * veil * ramp(Math.abs(x), 1, 0.45) * ramp(Math.abs(y), 1, 0.5);
  });
}
