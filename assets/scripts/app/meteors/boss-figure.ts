import type { Point } from '../../core/field';
import type { Mark } from '../../platform/drawing';
import { lit } from '../drawing/colour';
import { glow, pointsFrom } from '../drawing/shapes';
import type { Palette } from '../themes/theme';

/** Its horns reach this many radii from its centre. */
export const BOSS_REACH = 1.3;

type Material = 'horn' | 'hull' | 'fire' | 'bone';

/** The right half, back to front: a material, its light, and x, y pairs in radii. */
// prettier-ignore
const PLATES: readonly (readonly [Material, number, ...number[]])[] = [
  ['horn', 0.1, 0.34, -0.72, 0.82, -0.9, 0.92, -1.26, 1.1, -0.76, 0.8, -0.3],
  ['horn', -0.3, 0.92, -1.26, 1.1, -0.76, 0.8, -0.3, 0.66, -0.46, 0.94, -0.8],
  ['horn', -0.1, 0.8, -0.26, 1.27, -0.06, 0.84, 0.24],
  ['horn', -0.3, 0.8, 0.18, 1.1, 0.62, 0.6, 0.56],
  ['horn', 0.2, 0, -1.18, 0.24, -0.8, 0, -0.7],
  ['hull', 0.2, 0, -0.94, 0.52, -0.8, 0.36, -0.42, 0, -0.2],
  ['hull', 0.05, 0.52, -0.8, 0.9, -0.36, 0.74, -0.36, 0.36, -0.42],
  ['hull', -0.75, 0, -0.2, 0.36, -0.42, 0.78, -0.38, 0.66, 0.14, 0, 0.2],
  ['hull', -0.2, 0.9, -0.36, 0.96, 0.16, 0.7, 0.62, 0.62, 0.14, 0.76, -0.37],
  ['fire', 0, 0.12, -0.04, 0.66, -0.3, 0.56, 0.02, 0.3, 0.08],
  ['fire', 0.85, 0.28, -0.05, 0.52, -0.17, 0.47, -0.02, 0.34, 0.01],
  ['hull', 0.36, 0, -0.3, 0.4, -0.5, 0.8, -0.46, 0.1, -0.08, 0, 0.02],
  ['hull', 0.02, 0, 0.02, 0.1, -0.04, 0.24, 0.14, 0.62, 0.12, 0.66, 0.36, 0, 0.32],
  ['hull', -0.4, 0, 0.3, 0.66, 0.34, 0.7, 0.62, 0.36, 0.94, 0, 1.06],
  ['fire', -0.1, 0, 0.34, 0.58, 0.36, 0.4, 0.7, 0, 0.78],
  ['fire', 0.6, 0, 0.48, 0.32, 0.48, 0.22, 0.64, 0, 0.68],
  ['bone', 0, 0.02, 0.31, 0.2, 0.32, 0.11, 0.54],
  ['bone', -0.1, 0.3, 0.32, 0.56, 0.34, 0.42, 0.74],
  ['bone', -0.15, 0.12, 0.79, 0.33, 0.74, 0.22, 0.54],
  ['fire', 0.3, 0, -0.78, 0.1, -0.6, 0, -0.42],
];

/** An armoured, horned face. `burst` throws its plates outward by that many radii. */
export function bossMarks(centre: Point, radius: number, palette: Palette, burst = 0): Mark[] {
  const colours = { horn: lit(palette.boss, 0.35), hull: palette.boss, fire: palette.bossFire, bone: '#fff4dc' };
  const edges: Mark[] = [];
  const plates: Mark[] = [];
  for (const [material, light, ...numbers] of PLATES) {
    for (const side of [-1, 1]) {
      const corners = pointsFrom(numbers).map(({ x, y }) => ({ x: side * x, y }));
      const thrown = corners.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }));
      const points = corners.map(({ x, y }) => ({
        x: centre.x + radius * (x + (burst * thrown.x) / corners.length),
        y: centre.y + radius * (y + (burst * thrown.y) / corners.length),
      }));
      const outline = points.concat(points.slice(0, 1));
      // Lit from the left, like the meteors.
      const paint = lit(colours[material], light - (material === 'fire' ? 0 : 0.09 * side));
      if (burst === 0)
        edges.push({ kind: 'line', points: outline, width: radius * 0.07, paint: lit(palette.boss, -0.85) });
      plates.push({ kind: 'polygon', points, paint }, { kind: 'line', points: outline, width: radius * 0.012, paint });
    }
  }
  const eyes = [-0.4, 0.4].map((x) =>
    glow({ x: centre.x + x * radius, y: centre.y - 0.08 * radius }, 0.5 * radius, palette.bossFire, 0.7),
  );
  return edges.concat(plates, eyes);
}
