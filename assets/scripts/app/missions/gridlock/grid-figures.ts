import { TURRET } from '../../../core/field';
import type { Point } from '../../../core/field';
import { DIRECTIONS } from '../../../core/gridlock/directions';
import type { Direction } from '../../../core/gridlock/directions';
import type { Grid } from '../../../core/gridlock/grid';
import { GRIDLOCK_TUNING } from '../../../core/gridlock/gridlock-tuning';
import type { Mark } from '../../../platform/drawing';
import { edged, offset, pointsFrom } from '../../drawing/shapes';
import { rockMarks } from '../../meteors/rock-figure';
import type { Palette } from '../../themes/theme';
import { CARD_STAGE } from '../mission-card';

/** Across and along, in half-lengths. */
const ARROW = pointsFrom([0, 1, 0.86, 0.04, 0.32, 0.04, 0.32, -0.9, -0.32, -0.9, -0.32, 0.04, -0.86, 0.04]);

/** None is red, which is for a meteor that is blocked. */
export function colourOf(direction: Direction, { tiers, chipSpark }: Palette): string {
  return [tiers.S, tiers.M, chipSpark, tiers.XL][DIRECTIONS.indexOf(direction)] ?? tiers.S;
}

export function arrowMarks(centre: Point, direction: Point, reachPx: number, { text, ink }: Palette): Mark[] {
  const points = ARROW.map(({ x, y }) => offset(centre, direction, y * reachPx, x * reachPx));
  return edged(points, text, ink, reachPx * 0.2);
}

/** The level as it began, for the card. */
export function gridMarks({ meteors, columns, rows, pitchPx }: Grid, palette: Palette): Mark[] {
  const cellPx = 2 * Math.min(CARD_STAGE.halfWidth / columns, CARD_STAGE.halfHeight / rows);
  return meteors.reduce<Mark[]>((marks, { x, y, direction }) => {
    const centre = {
      x: CARD_STAGE.x + ((x - TURRET.x) * cellPx) / pitchPx,
      y: CARD_STAGE.y + ((y - GRIDLOCK_TUNING.board.middleY) * cellPx) / pitchPx,
    };
    const rock = rockMarks({ size: 'L', centre, radius: 0.46 * cellPx, colour: colourOf(direction, palette) });
    return marks.concat(rock, arrowMarks(centre, direction, 0.26 * cellPx, palette));
  }, []);
}
