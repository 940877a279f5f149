// Where a sector's levels lie on the star map, in pixels from the middle of its foot, with y upward.
import type { LevelType } from '../../core/campaign/level';
import type { Point } from '../../core/field';

/** The defence levels take these in turn. */
export const WORLD_PICTURES = [1, 2, 3, 4, 5, 6].map((number) => `map-world-${number}`);

/** The height that each kind of stop takes. Each is more than a button, so no two buttons can overlap. */
const ROOM_PX = { defence: 136, puzzle: 152, boss: 344, gate: 264 };
const FOOT_PX = 136;
/** It leaves the sides to the buttons that change the sector. */
const SWAY_PX = 176;
const BEND_PX = 860;
const DOT_GAP_PX = 26;
/** No dot is this near to the middle of a stop. */
const CLEAR_PX = { defence: 66, puzzle: 70, boss: 132, gate: 92 };

export interface Dot extends Point {
  /** The place of the stop that it leads to. */
  readonly toPlace: number;
}

export interface MapPath {
  /** One for each level, and then the gate. */
  readonly stops: readonly Point[];
  readonly dots: readonly Dot[];
  readonly heightPx: number;
}

/** A wave that dies away at the boss, who stands in the middle. Each sector's has another shape. */
export function mapPath(types: readonly LevelType[], sectorPlace: number): MapPath {
  let heightPx = FOOT_PX;
  const rows = ([] as (LevelType | 'gate')[]).concat(types, 'gate').map((type) => {
    heightPx += ROOM_PX[type];
    return { y: heightPx - ROOM_PX[type] / 2, clearPx: CLEAR_PX[type] };
  });
  const endY = rows[rows.length - 2]?.y ?? 0;
  const pointAt = (y: number): Point => {
    const reachPx = SWAY_PX * Math.min(1, Math.max(0, (endY - y) / ROOM_PX.boss));
    const turns = y / BEND_PX + 0.07 * Math.sin(y / 310 + 2 * sectorPlace);
    return { x: (sectorPlace % 2 === 0 ? -1 : 1) * reachPx * Math.sin(2 * Math.PI * turns), y };
  };

  const dots: Dot[] = [];
  let last = pointAt(0);
  rows.forEach(({ y: toY }, toPlace) => {
    for (let y = last.y; y < toY; y++) {
      const point = pointAt(y);
      if (apartPx(point, last) < DOT_GAP_PX) continue;
      last = point;
      if (rows.every((row) => apartPx(point, pointAt(row.y)) > row.clearPx)) dots.push({ ...point, toPlace });
    }
  });
  return { stops: rows.map(({ y }) => pointAt(y)), dots, heightPx };
}

function apartPx(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
