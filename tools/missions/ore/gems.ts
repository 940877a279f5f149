import { GEM_COLOURS } from '../../../assets/scripts/app/missions/ore/ore-look';
import { pointsFrom, rosette } from '../../../assets/scripts/app/sharing/shapes';
import type { Point } from '../../../assets/scripts/core/field';
import { ramp } from '../../art/canvas';
import { plus, rgb, times, WHITE } from '../../art/colours';
import { diceAt } from '../../art/noise';
import type { Relief } from '../../art/relief';
import { insideOutline, mirrored } from '../parts';

const ORIGIN = { x: 0, y: 0 };
const RADIUS_PX = 28;

/** By kind, in radii. No two are alike, so that none is told by colour alone. */
export const GEM_OUTLINES: readonly (readonly Point[])[] = [
  pointsFrom([0, -1.15, 0.84, 0, 0, 1.15, -0.84, 0]),
  mirrored([0.12, -0.98, 1.04, 0.62, 0.9, 0.84]),
  rosette({ x: 0, y: 0.08 }, 10, [1.16, 0.6]),
  mirrored([0.6, -0.84, 0.84, -0.6, 0.84, 0.6, 0.6, 0.84]),
  rosette(ORIGIN, 12, [0.98]),
  pointsFrom([0.42, -1.15, 0.28, -0.3, 0.88, -0.24, -0.42, 1.15, -0.28, 0.3, -0.88, 0.24]),
  mirrored([0.68, -0.52, 1.08, 0.56]),
  mirrored([0, -0.5, 0.36, -0.88, 0.76, -0.84, 1.04, -0.44, 0.9, 0.14, 0, 1]),
  rosette(ORIGIN, 12, [1.04, 1.04, 0.5], -1 / 24),
];

/** Cut in two steps up to a flat table. */
export function gem(kind: number): Relief {
  const outline = (GEM_OUTLINES[kind] ?? []).map(({ x, y }) => ({ x: x * RADIUS_PX, y: y * RADIUS_PX }));
  const hue = rgb(GEM_COLOURS[kind] ?? '#ffffff');
  const insideAt = (x: number, y: number): number => insideOutline(outline, x, y);
  const tablePx = 0.52 * insideAt(0, 2);
  return (x, y) => {
    const inside = insideAt(x, y);
    if (inside < -2) return null;
    if (inside < 0) return { height: 0, colour: times(hue, 0.03) };
    const [inX, inY] = [10 * (insideAt(x + 0.1, y) - inside), 10 * (insideAt(x, y + 0.1) - inside)];
    const step = Math.min(2, Math.floor((2 * inside) / tablePx));
    // Light that enters at the upper left comes out of the far facets.
    const far = ramp(-0.6 * inX - 0.8 * inY, -0.4, 1);
    const facet = diceAt(Math.round(3 * inX), Math.round(3 * inY), step);
    const fire = step === 2 ? 0.2 + 0.75 * ramp(x + y, -16, 18) : (step === 0 ? 0.4 : 0.1) * far + 0.22 * facet;
    const streak = step === 2 && Math.abs(x + y + 5) < 2.5 ? 0.22 : 0;
    const edge = 0.3 * ramp(Math.abs(inside - tablePx), 0.8, 0.2) * (1.2 - far);
    const glint = 2.5 * ramp(Math.sqrt(Math.abs(x + 6)) + Math.sqrt(Math.abs(y + 7)), 3, 1.2);
    return {
      height: 1 + 0.6 * Math.min(inside, tablePx / 2) + 0.45 * Math.min(inside, tablePx),
      colour: times(hue, 0.42),
      gloss: 1,
      glow: plus(times(hue, fire), WHITE, streak + edge + glint),
    };
  };
}
