import type { Point } from '../../core/field';

/** Left clear between sheets, so that filtering never reads the next. */
const GAP_PX = 2;

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface SheetLayout extends Size {
  /** The top left of each sheet, for as many of the first as fit. */
  readonly corners: readonly Point[];
}

/** In a row or in a column: whichever holds more sheets, and then whichever takes less memory. */
export function layOut(sheets: readonly Size[], longestPx: number): SheetLayout {
  const [row, column] = [inLine(sheets, true, longestPx), inLine(sheets, false, longestPx)];
  const lead = row.corners.length - column.corners.length || column.width * column.height - row.width * row.height;
  return lead >= 0 ? row : column;
}

function inLine(sheets: readonly Size[], isRow: boolean, longestPx: number): SheetLayout {
  const corners: Point[] = [];
  let [width, height] = [0, 0];
  for (const sheet of sheets) {
    const gapPx = corners.length > 0 ? GAP_PX : 0;
    const corner = isRow ? { x: width + gapPx, y: 0 } : { x: 0, y: height + gapPx };
    const [right, bottom] = [corner.x + sheet.width, corner.y + sheet.height];
    if (Math.max(right, bottom) > longestPx) break;
    corners.push(corner);
    [width, height] = [Math.max(width, right), Math.max(height, bottom)];
  }
  return { width, height, corners };
}
