import { lengthOf } from '../field';
import type { Point } from '../field';
import type { SkyBody } from '../meteors/meteor';

const CELL_PX = 128;
/** More than the field has, with room for targets beside it. */
const CELLS_PER_ROW = 64;

/** Its edges are those of its targets, which may stick out of it. */
interface Cell {
  readonly targets: SkyBody[];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Finds the targets near a place without looking at the rest, so that a chain reaction costs only its own size. */
export class TargetGrid {
  private readonly cells = new Map<number, Cell>();
  private largestRadiusPx = 0;

  constructor(
    targets: readonly SkyBody[],
    /** Gives a target as it is now, or null once it is destroyed. */
    private readonly current: (target: SkyBody) => SkyBody | null,
  ) {
    targets.forEach((target) => {
      const key = cellOf(target.y) * CELLS_PER_ROW + cellOf(target.x);
      let cell = this.cells.get(key);
      if (!cell) this.cells.set(key, (cell = emptyCell()));
      add(cell, target);
      if (target.radiusPx > this.largestRadiusPx) this.largestRadiusPx = target.radiusPx;
    });
  }

  /** Every living target whose edge is within reach. */
  within(centre: Point, reachPx: number): SkyBody[] {
    const { x, y } = centre;
    const px = reachPx + this.largestRadiusPx;
    const firstColumn = cellOf(x - px);
    const lastColumn = Math.min(cellOf(x + px), firstColumn + CELLS_PER_ROW - 1);
    const found: SkyBody[] = [];
    for (let row = cellOf(y - px), lastRow = cellOf(y + px); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = this.cells.get(row * CELLS_PER_ROW + column);
        if (cell && isNear(cell, centre, reachPx)) this.search(cell, centre, reachPx, found);
      }
    }
    return found;
  }

  private search(cell: Cell, { x, y }: Point, reachPx: number, found: SkyBody[]): void {
    const { targets } = cell;
    let hasDead = false;
    for (let place = 0; place < targets.length; place++) {
      const target = targets[place] as SkyBody;
      if (lengthOf(target.x - x, target.y - y) > reachPx + target.radiusPx) continue;
      const now = this.current(target);
      if (now) found.push(now);
      else hasDead = true;
    }
    if (!hasDead) return;
    // So that no later blast meets them again.
    Object.assign(cell, emptyCell());
    targets.forEach((target) => this.current(target) && add(cell, target));
  }
}

function emptyCell(): Cell {
  return { targets: [], left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
}

function add(cell: Cell, target: SkyBody): void {
  const { x, y, radiusPx } = target;
  cell.targets.push(target);
  if (x - radiusPx < cell.left) cell.left = x - radiusPx;
  if (x + radiusPx > cell.right) cell.right = x + radiusPx;
  if (y - radiusPx < cell.top) cell.top = y - radiusPx;
  if (y + radiusPx > cell.bottom) cell.bottom = y + radiusPx;
}

/** The spare pixel covers rounding. */
function isNear({ left, right, top, bottom }: Cell, { x, y }: Point, reachPx: number): boolean {
  return lengthOf(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom)) <= reachPx + 1;
}

function cellOf(px: number): number {
  return Math.floor(px / CELL_PX);
}
