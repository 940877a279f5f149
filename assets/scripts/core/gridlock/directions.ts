import type { Point } from '../field';

/** One cell's move, with y down. */
export interface Direction extends Point {
  /** In a level's rows. */
  readonly sign: string;
}

/** The rules move by this table, and the arrows are turned by it. */
export const DIRECTIONS: readonly Direction[] = [
  { sign: '^', x: 0, y: -1 },
  { sign: '>', x: 1, y: 0 },
  { sign: 'v', x: 0, y: 1 },
  { sign: '<', x: -1, y: 0 },
];
