import type { DrawingMark } from '../../../platform/drawing';
import { pictureMarks } from '../../sharing/card-art';
import type { SceneStyle } from '../../sharing/card-layout';
import { pointsFrom } from '../../sharing/shapes';
import { CARD_STAGE } from '../mission-card';
import { gemPart } from './ore-look';

const SIDE_PX = 138;
/** In rocks from the middle, lowest first. */
const SPOTS = pointsFrom([
  -1, -1.5, 1, -1.5, -1, 1.5, 0, 1.5, 1, 1.5, -0.5, -1, 0.5, -1, -0.5, 1, 0.5, 1, -1, 0, 0, 0, 1, 0,
]);
const KINDS = [4, 5, 6, 8, 7, 0, 1, 3, 4, 2, 2, 2];

/** For the card: a heap with three alike on top. */
export function heapScene({ art }: SceneStyle): DrawingMark[] {
  const marks: DrawingMark[] = pictureMarks(art.ofMission('ore', 'asteroid'), CARD_STAGE, 640);
  SPOTS.forEach(({ x, y }, place) => {
    const centre = { x: CARD_STAGE.x + x * SIDE_PX, y: CARD_STAGE.y + y * SIDE_PX };
    marks.push(
      ...pictureMarks(art.ofMission('ore', 'rock'), centre, 1.13 * SIDE_PX),
      ...pictureMarks(art.ofMission('ore', gemPart(KINDS[place] ?? 0)), centre, 0.87 * SIDE_PX),
    );
  });
  return marks;
}
