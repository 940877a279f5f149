import { DIRECTIONS } from '../../../core/gridlock/directions';
import type { Direction } from '../../../core/gridlock/directions';
import type { Grid } from '../../../core/gridlock/grid';
import { GRIDLOCK_TUNING } from '../../../core/gridlock/gridlock-tuning';
import { HUD_HEIGHT_PX } from '../../navigation/layout';
import type { Clearance } from '../../navigation/layout';
import type { Palette } from '../../themes/theme';

/** The side of the cell that a meteor's picture and a deck plate are drawn for. */
export const CELL_PX = 120;
/** The side of the frame's picture, and how far the frame reaches past the grid. */
export const FRAME_PX = { side: 160, rail: 30 };

const HUD_GAP_PX = 8;
const DIRECTION_NAMES = ['up', 'right', 'down', 'left'];

/** The name of a meteor's picture. Each direction has its own, so that all are lit from one side. */
export function meteorPart(direction: Direction, isBlocked = false): string {
  return `${isBlocked ? 'blocked' : 'meteor'}-${DIRECTION_NAMES[DIRECTIONS.indexOf(direction)]}`;
}

export function clearanceOfGrid({ rows, pitchPx }: Grid): Clearance {
  const topY = GRIDLOCK_TUNING.board.middleY - (rows * pitchPx) / 2 - FRAME_PX.rail;
  return { topY, hudPx: HUD_HEIGHT_PX + HUD_GAP_PX };
}

/** None is red, which is for a meteor that is blocked. */
export function colourOf(direction: Direction, { tiers, chipSpark }: Palette): string {
  return [tiers.S, tiers.M, chipSpark, tiers.XL][DIRECTIONS.indexOf(direction)] ?? tiers.S;
}
