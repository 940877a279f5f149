import { TURRET } from '../../../core/field';
import type { Grid } from '../../../core/gridlock/grid';
import { GRIDLOCK_TUNING } from '../../../core/gridlock/gridlock-tuning';
import type { DrawingMark } from '../../../platform/drawing';
import { pictureMarks, radiansAlong } from '../../sharing/card-art';
import type { SceneStyle } from '../../sharing/card-layout';
import { CARD_STAGE } from '../mission-card';

/** For the card: the level as it began. */
export function gridScene({ meteors, columns, rows, pitchPx }: Grid, { art }: SceneStyle): DrawingMark[] {
  const cellPx = 2 * Math.min(CARD_STAGE.halfWidth / columns, CARD_STAGE.halfHeight / rows);
  const marks: DrawingMark[] = [];
  for (const { x, y, direction } of meteors) {
    const centre = {
      x: CARD_STAGE.x + ((x - TURRET.x) * cellPx) / pitchPx,
      y: CARD_STAGE.y + ((y - GRIDLOCK_TUNING.board.middleY) * cellPx) / pitchPx,
    };
    marks.push(
      ...pictureMarks(art.ofMission('gridlock', 'rock'), centre, 1.1 * cellPx),
      ...pictureMarks(art.ofMission('gridlock', 'arrow'), centre, 0.65 * cellPx, { radians: radiansAlong(direction) }),
    );
  }
  return marks;
}
