import { TURRET } from '../../../core/field';
import type { Point } from '../../../core/field';
import type { Grid } from '../../../core/gridlock/grid';
import { GRIDLOCK_TUNING } from '../../../core/gridlock/gridlock-tuning';
import type { DrawingMark } from '../../../platform/drawing';
import { pictureMarks } from '../../sharing/card-art';
import type { SceneStyle } from '../../sharing/card-layout';
import { edged, pointsFrom } from '../../sharing/shapes';
import { CARD_STAGE } from '../mission-card';
import { meteorPart } from './grid-look';

/** For the card: the level as it began. */
export function gridScene({ meteors, columns, rows, pitchPx }: Grid, { art, palette }: SceneStyle): DrawingMark[] {
  const cellPx = 2 * Math.min(CARD_STAGE.halfWidth / columns, CARD_STAGE.halfHeight / rows);
  /** By cells from the grid's middle. */
  const at = (x: number, y: number): Point => ({ x: CARD_STAGE.x + x * cellPx, y: CARD_STAGE.y + y * cellPx });
  const picture = (part: string, centre: Point): DrawingMark[] =>
    pictureMarks(art.ofMission('gridlock', part), centre, cellPx + 1);
  const corners = pointsFrom([-1, -1, 1, -1, 1, 1, -1, 1]).map(({ x, y }) => at((x * columns) / 2, (y * rows) / 2));
  const marks: DrawingMark[] = edged(corners, palette.ink, palette.ink, 12).concat(
    edged(corners, palette.ink, palette.rim, 4),
  );
  for (let cell = 0; cell < columns * rows; cell++)
    marks.push(
      ...picture('plate', at((cell % columns) - (columns - 1) / 2, Math.floor(cell / columns) - (rows - 1) / 2)),
    );
  for (const { x, y, direction } of meteors)
    marks.push(
      ...picture(meteorPart(direction), at((x - TURRET.x) / pitchPx, (y - GRIDLOCK_TUNING.board.middleY) / pitchPx)),
    );
  return marks;
}
