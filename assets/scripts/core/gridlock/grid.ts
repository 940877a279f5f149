import { stepsIn } from '../clock';
import { FIELD_WIDTH_PX } from '../field';
import type { Point } from '../field';
import type { RunInput } from '../input';
import { Round } from '../round';
import { DIRECTIONS } from './directions';
import type { Direction } from './directions';
import { GRIDLOCK_TUNING } from './gridlock-tuning';

/** A stalled meteor, at the middle of its cell in the field. */
export interface Stalled extends Point {
  readonly column: number;
  readonly row: number;
  readonly direction: Direction;
  /** When it flew off, when it was last found blocked, and when it last stood in another's way. */
  freedStep: number | null;
  blockedStep: number;
  blamedStep: number;
}

export interface GridEvent {
  readonly kind: 'freed' | 'blocked';
  readonly meteor: Stalled;
}

const EMPTY = '.';

/** One level of Gridlock. */
export class Grid extends Round<GridEvent> {
  readonly columns: number;
  readonly rows: number;
  readonly pitchPx: number;
  readonly meteors: Stalled[] = [];

  /** `level` has a sign for each cell, and a space between rows. */
  constructor(level: string) {
    super();
    const { board, mostColumns, mostRows } = GRIDLOCK_TUNING;
    const lines = level.split(' ');
    const [columns, rows] = [lines[0]?.length ?? 0, lines.length];
    const pitchPx = Math.floor(Math.min(board.widestPitchPx, board.widthPx / columns, board.heightPx / rows));
    [this.columns, this.rows, this.pitchPx] = [columns, rows, pitchPx];
    let isSound = columns <= mostColumns && rows <= mostRows;
    lines.forEach((line, row) => {
      isSound &&= line.length === columns;
      line.split('').forEach((cell, column) => {
        const direction = DIRECTIONS.find(({ sign }) => sign === cell);
        const x = FIELD_WIDTH_PX / 2 + (column - (columns - 1) / 2) * pitchPx;
        const y = board.middleY + (row - (rows - 1) / 2) * pitchPx;
        const untouched = { freedStep: null, blockedStep: -Infinity, blamedStep: -Infinity };
        if (direction) this.meteors.push({ column, row, x, y, direction, ...untouched });
        else isSound &&= cell === EMPTY;
      });
    });
    if (!isSound || this.meteors.length === 0)
      throw new RangeError(`The level "${level}" needs equal rows of ^>v<. within ${mostColumns} × ${mostRows}.`);
  }

  get hearts(): number {
    return GRIDLOCK_TUNING.hearts - this.misses;
  }

  get left(): number {
    return this.meteors.length - this.kills;
  }

  /** The nearest meteor between this one and the edge. */
  blockerOf({ column, row, direction }: Stalled): Stalled | undefined {
    for (let cells = 1; cells < Math.max(this.columns, this.rows); cells++) {
      const [across, down] = [column + cells * direction.x, row + cells * direction.y];
      const blocker = this.meteors.find((at) => at.freedStep === null && at.column === across && at.row === down);
      if (blocker) return blocker;
    }
    return undefined;
  }

  protected take({ kind, x, y }: RunInput): void {
    const { step, pitchPx } = this;
    const isUnder = (at: Stalled): boolean => 2 * Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= pitchPx;
    const meteor = kind === 'press' && this.meteors.find((at) => at.freedStep === null && isUnder(at));
    if (!meteor) return;
    const blocker = this.blockerOf(meteor);
    if (!blocker) {
      meteor.freedStep = step;
      this.kills++;
    } else if (step - meteor.blockedStep >= stepsIn(GRIDLOCK_TUNING.redMs)) {
      meteor.blockedStep = blocker.blamedStep = step;
      this.misses++;
    } else return;
    this.events.push({ kind: blocker ? 'blocked' : 'freed', meteor });
    if (this.hearts === 0) this.outcome = 'lost';
    if (this.left > 0) return;
    this.outcome = 'won';
    this.score = Math.max(1, GRIDLOCK_TUNING.stars - this.misses);
  }
}
