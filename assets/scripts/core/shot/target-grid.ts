import type { Point } from '../field';
import type { SkyBody } from '../meteors/meteor';

const CELL_PX = 128;
/** More than the field has, with room for targets beside it. */
const CELLS_PER_ROW = 64;

/** Finds the targets near a place without looking at the rest, so that a chain reaction costs only its own size. */
export class TargetGrid {
  private readonly cells = new Map<number, SkyBody[]>();
  private largestRadiusPx = 0;

  constructor(targets: readonly SkyBody[]) {
    for (const target of targets) {
      const key = cellOf(target.y) * CELLS_PER_ROW + cellOf(target.x);
      const cell = this.cells.get(key);
      if (cell) cell.push(target);
      else this.cells.set(key, [target]);
      this.largestRadiusPx = Math.max(this.largestRadiusPx, target.radiusPx);
    }
  }

  /** Every target whose edge is within reach, and some that are further. */
  near({ x, y }: Point, reachPx: number): SkyBody[] {
    const px = reachPx + this.largestRadiusPx;
    const firstColumn = cellOf(x - px);
    const lastColumn = Math.min(cellOf(x + px), firstColumn + CELLS_PER_ROW - 1);
    const found: SkyBody[] = [];
    for (let row = cellOf(y - px); row <= cellOf(y + px); row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = this.cells.get(row * CELLS_PER_ROW + column);
        if (cell) for (const target of cell) found.push(target);
      }
    }
    return found;
  }

  /** For one that is destroyed. */
  remove({ id, x, y }: SkyBody): void {
    const cell = this.cells.get(cellOf(y) * CELLS_PER_ROW + cellOf(x)) ?? [];
    const place = cell.findIndex((target) => target.id === id);
    if (place >= 0) cell.splice(place, 1);
  }
}

function cellOf(px: number): number {
  return Math.floor(px / CELL_PX);
}
